/** The still board in the page itself, which stands in until the live one is ready. */

import type { AppPort } from "../element/port";

export const standIn = (): HTMLElement | null => document.querySelector("#stand-in");

/** It is laid out by the element's own styles, which so reach a phone only once. */
export function elementStyles(): string {
  // Before version 123, Firefox leaves the template as it is.
  const parts = standIn()?.shadowRoot ?? standIn()?.querySelector("template")?.content;
  return parts?.querySelector("style")?.textContent ?? "";
}

/** The taps that it has taken count only if the live board shows the same position. */
export function handOver({ snapshot, round }: AppPort): void {
  const { taps, pegs } = standIn()?.dataset ?? {};
  standIn()?.remove();
  if (pegs === snapshot.state.pegs.join()) taps?.match(/\w+/g)?.forEach((hole) => round.tap(hole));
}
