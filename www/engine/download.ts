/** The one way in which wasm, words, scripts and the worker load, fail and are tried again. */

import { inTime } from "./waits";

/**
 * Returns a loader whose callers share one download. Once that has failed or stalled,
 * the next call starts another. `failures` counts the downloads before it.
 */
export function download<T>(
  load: (signal: AbortSignal, failures: number) => Promise<T>,
): () => Promise<T> {
  let loading: Promise<T> | undefined;
  let failures = 0;
  return () =>
    (loading ??= inTime((signal) => load(signal, failures)).catch((error: unknown) => {
      loading = undefined;
      failures++;
      // Players are told in plain words, so this is where a site's owner finds the cause.
      console.warn(error);
      throw error;
    }));
}

/**
 * A loader for `() => import("./lazy")`.
 *
 * Most browsers remember a failed import, and never request that address again, so a retry adds a
 * query. Only the function's text holds the address, since a site's own bundler may rename the file.
 * No query reaches the files that this one imports. So a page has just one lazy module, and all
 * that it imports has loaded already.
 */
export function lazyModule<T>(load: () => Promise<T>): () => Promise<T> {
  const address = /\bimport\(\s*["'`](.+?)["'`]/.exec(String(load))?.[1];
  return download((_, failures) => {
    if (failures === 0 || !address) return load();
    const url = new URL(address, import.meta.url);
    url.searchParams.set("retry", String(failures));
    return import(url.href) as Promise<T>;
  });
}
