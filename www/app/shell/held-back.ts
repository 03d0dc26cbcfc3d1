/** The downloads that the inline script holds back, so that a link's board has the line to itself. */

/** The two scripts share no module, so the function waits on the global object. */
const FETCH_REST = Symbol.for("peg-solitaire held back");
const page = globalThis as { [FETCH_REST]?: () => void };

export function holdBack(fetchRest: () => void): void {
  page[FETCH_REST] = fetchRest;
}

/** The function that starts them, if any are held back. */
export const heldBack = (): (() => void) | undefined => page[FETCH_REST];
