/** Runs `work` once the answer to the present tap has been painted. Safari has no idle callback. */
export function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === "function") requestIdleCallback(work, { timeout: 300 });
  else setTimeout(work, 50);
}
