/**
 * Lets a page's inline script start a download that the engine takes over later.
 * `<link rel=preload as=fetch>` would do, but Safari is reported to download such a file again.
 */

import { watchedBody } from "./waits";

/** The two scripts share no module, so the responses wait on the global object. */
const RESPONSES = Symbol.for("peg-solitaire early fetches");
const page = globalThis as { [RESPONSES]?: Map<string, Promise<Response>> };

export function fetchEarly(path: string): void {
  const { href } = new URL(path, location.href);
  const response = fetch(href);
  // Whoever takes the response over reports its failure.
  response.catch(() => undefined);
  (page[RESPONSES] ??= new Map()).set(href, response);
}

/** Reads the responses that nobody has taken yet, so that their bytes show the line to be alive. */
export function watchEarlyFetches(): void {
  for (const [href, fetching] of page[RESPONSES] ?? []) {
    const read = fetching.then(async (it) =>
      it.ok ? new Response(await new Response(watchedBody(it)).arrayBuffer()) : it,
    );
    read.catch(() => undefined);
    page[RESPONSES]?.set(href, read);
  }
}

/** A response can be read only once, so it is handed over only once. */
export function takeEarlyFetch({ href }: URL): Promise<Response> | undefined {
  const response = page[RESPONSES]?.get(href);
  page[RESPONSES]?.delete(href);
  return response;
}
