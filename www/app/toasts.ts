/** Notes that appear one at a time, in a row of their own above the title, and so cover nothing. */

import type { Action } from "../play/controller";
import { button, fill, h, icon } from "../ui/dom";
import { CLOSE } from "../ui/icons";

export interface Toast {
  text: string;
  action?: Action;
}

export class Toasts {
  readonly root = h("div", { class: "toasts", role: "status" });
  readonly #dismissLabel: () => string;
  /** The last is on show. */
  #stack: Toast[] = [];

  constructor(dismissLabel: () => string) {
    this.#dismissLabel = dismissLabel;
  }

  /** Returns a function that takes the toast away. */
  show(toast: Toast): () => void {
    this.#stack = [...this.#stack.filter(({ text }) => text !== toast.text), toast];
    this.#render();
    return () => this.#remove(toast);
  }

  #remove(toast: Toast): void {
    const wasShown = this.#stack.at(-1) === toast;
    this.#stack = this.#stack.filter((it) => it !== toast);
    if (wasShown) this.#render();
  }

  #render(): void {
    const toast = this.#stack.at(-1);
    if (!toast) {
      fill(this.root);
      return;
    }
    const { text, action } = toast;
    const closeWith = (then?: () => void) => (): void => {
      this.#remove(toast);
      then?.();
    };
    fill(
      this.root,
      h(
        "div",
        { class: "toast" },
        h("p", {}, text),
        action && button({ class: "chip primary", onclick: closeWith(action.run) }, action.label),
        button(
          { class: "round", "aria-label": this.#dismissLabel(), onclick: closeWith() },
          icon(CLOSE),
        ),
      ),
    );
  }
}
