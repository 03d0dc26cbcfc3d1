/** What the editors of positions and of boards share: their tools, and taking a change back. */

import { button, icon, setAttribute } from "../../ui/dom";
import { UNDO } from "../../ui/icons";
import { keyOf } from "../../ui/keys";
import type { Context } from "./context";

const UNDO_STEPS = 200;

/** A piece of work, and what it was before. Two states with one path are the same. */
export class Steps<T> {
  #all: T[] = [];
  readonly #pathOf: (state: T) => string;

  constructor(pathOf: (state: T) => string) {
    this.#pathOf = pathOf;
  }

  get latest(): T | undefined {
    return this.#all.at(-1);
  }

  get canUndo(): boolean {
    return this.#all.length > 1;
  }

  add(state: T): T {
    const { latest } = this;
    if (!latest || this.#pathOf(latest) !== this.#pathOf(state))
      this.#all = [...this.#all.slice(-UNDO_STEPS), state];
    return state;
  }

  undo(): T {
    if (this.canUndo) this.#all.pop();
    return this.latest as T;
  }
}

export const toolButton = (path: string, text: string, run: () => void): HTMLElement =>
  button({ onclick: () => run() }, icon(path), text);

export const isInDialog = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("dialog") !== null;

/** The button, which U and Ctrl+Z also press, and a function that brings it up to date. */
export function undoTool<T>(
  { app, signal }: Context,
  steps: Steps<T>,
  moveTo: (state: T) => void,
): [HTMLElement, () => void] {
  const undo = (): void => moveTo(steps.undo());
  const onKey = (event: KeyboardEvent): void => {
    const key = event.ctrlKey || event.metaKey ? "z" : "u";
    if (keyOf(event) === key && !event.shiftKey && !event.altKey && !isInDialog(event)) undo();
  };
  document.addEventListener("keydown", onKey, { signal });
  const tool = toolButton(UNDO, app.words("tool.undo"), undo);
  // Not `disabled`, which would drop the focus at the last undo.
  return [tool, () => setAttribute(tool, "aria-disabled", !steps.canUndo && "true")];
}
