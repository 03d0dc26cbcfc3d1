import { today } from "../words/dates";

const CHECK_MS = 30_000;

/** Calls `then` when the date has changed, whether the tab was in view or not. */
export function onNewDay(then: () => void, signal: AbortSignal): void {
  const day = today();
  const check = (): void => void (today() !== day && then());
  if (signal.aborted) return;
  const timer = setInterval(check, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
}
