/** Notes that appear over the title, and never cover the board. */

import type { Action } from "../element/message-line";
import { button, fill, h, icon } from "../ui/dom";
import { CLOSE } from "../ui/icons";

export interface Toast {
  text: string;
  action?: Action;
  onDismiss?: () => void;
}

const PASSING_MS = 4000;

export class Toasts {
  /** Apart, so that passing news never takes a button from under a finger. */
  readonly #lasting = h("div");
  readonly #passing = h("div");
  readonly root = h("div", { class: "toasts", role: "status" }, this.#lasting, this.#passing);
  readonly #dismissLabel: () => string;
  /** The last is on show. */
  #stack: Toast[] = [];

  constructor(dismissLabel: () => string) {
    this.#dismissLabel = dismissLabel;
  }

  /** Good news, which leaves by itself. */
  mention(text: string): void {
    const note = h("div", { class: "toast passing" }, h("p", {}, text));
    fill(this.#passing, note);
    setTimeout(() => note.remove(), PASSING_MS);
  }

  /** Returns a function that takes the toast away. */
  show(toast: Toast): () => void {
    this.#stack = [...this.#stack.filter(({ text }) => text !== toast.text), toast];
    this.#render();
    return () => {
      this.#remove(toast);
    };
  }

  #remove(toast: Toast): void {
    const wasShown = this.#stack.at(-1) === toast;
    this.#stack = this.#stack.filter((it) => it !== toast);
    if (wasShown) this.#render();
  }

  #render(): void {
    const toast = this.#stack.at(-1);
    if (!toast) {
      fill(this.#lasting);
      return;
    }
    const { text, action, onDismiss } = toast;
    const closeWith = (then?: () => void) => (): void => {
      this.#remove(toast);
      then?.();
    };
    fill(
      this.#lasting,
      h(
        "div",
        { class: "toast" },
        h("p", {}, text),
        action && button({ class: "chip primary", onclick: closeWith(action.run) }, action.label),
        button(
          { class: "round", "aria-label": this.#dismissLabel(), onclick: closeWith(onDismiss) },
          icon(CLOSE),
        ),
      ),
    );
  }
}
