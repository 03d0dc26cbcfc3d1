/** What makes a screen out of date while it stays open. Each watch lasts until `signal` aborts. */

import { today } from "../words/dates";
import { STORAGE_KEY } from "./stored";

const TICK_MS = 30_000;

/** Calls `then` twice a minute, and when the tab comes back into view. */
export function onTick(then: () => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const timer = setInterval(then, TICK_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", then, { signal });
}

/** Calls `then` when the date changes, or another tab records something. */
export function onStale(then: () => void, signal?: AbortSignal): void {
  let day = today();
  onTick(() => day !== (day = today()) && then(), signal);
  addEventListener("storage", ({ key }) => key === `${STORAGE_KEY}:records` && then(), { signal });
}
