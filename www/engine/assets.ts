/** Fetches the files that lie beside the scripts: wasm, the worker and message catalogues. */

import { ASSETS } from "../generated/assets";
import { takeEarlyFetch } from "./early-fetch";
import { watchedBody } from "./waits";

export function assetUrl(name: string): URL {
  const url = ASSETS[name]?.();
  if (!url) throw new Error(`${name} is not part of this build`);
  // The build adds this query only to stop a site's own bundler from inlining the file.
  url.searchParams.delete("no-inline");
  return url;
}

export const fetchOrTakeOver = (url: URL, options: RequestInit): Promise<Response> =>
  takeEarlyFetch(url) ?? fetch(url, options);

let request = fetchOrTakeOver;

/** For a page on which `fetch` cannot reach the assets. */
export function replaceFetch(replacement: typeof request): void {
  request = replacement;
}

/** For use inside `download`. A retry bypasses the HTTP cache, which may hold the bad copy. */
export async function fetchAsset(
  name: string,
  signal: AbortSignal,
  failures: number,
): Promise<ArrayBuffer> {
  const response = await request(assetUrl(name), {
    cache: failures ? "reload" : "default",
    signal,
  });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Response(watchedBody(response)).arrayBuffer();
}
