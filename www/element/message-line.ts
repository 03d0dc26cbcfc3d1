/** The line under the board, and the live region that speaks for it. */

import { button, fill, h, setAttribute, setText } from "../ui/dom";

export interface Action {
  label: string;
  run: () => void;
  /** The natural next step. */
  primary?: boolean;
}

export interface Message {
  text: string;
  actions?: Action[];
  /** Something is wrong, as opposed to advice. */
  problem?: boolean;
}

export class MessageLine {
  readonly #text = h("p");
  readonly #actions = h("div", { class: "actions" });
  readonly root = h("div", { class: "message", part: "message" }, this.#text, this.#actions);
  readonly #said = h("div", { role: "status", "aria-live": "polite" });
  readonly live = h("div", { class: "spoken" }, this.#said);
  #shown: Action[] = [];

  show({ text, actions = [], problem = false }: Message): void {
    if (this.#text.textContent !== text) {
      // A jump's name stays on one line.
      fill(
        this.#text,
        ...text
          .split(/([a-z]\d-[a-z]\d)/)
          .map((part, index) => (index % 2 ? h("span", {}, part) : part)),
      );
    }
    setAttribute(this.root, "data-problem", problem);
    this.#shown = actions;
    // Buttons are reused, so that focus stays on one whose label changes.
    const buttons = [...this.#actions.children];
    for (const spare of buttons.splice(actions.length)) spare.remove();
    actions.forEach(({ label, primary = false }, index) => {
      const run = (): void => this.#shown[index]?.run();
      const chip =
        buttons[index] ??
        this.#actions.appendChild(button({ class: "chip", part: "button", onclick: run }));
      setText(chip, label);
      chip.classList.toggle("primary", primary);
    });
  }

  /** A new node each time, so that a repeated sentence is spoken again. */
  speak(text: string): void {
    if (text) fill(this.#said, h("p", {}, text));
  }

  speakAlso(text: string): void {
    this.#said.append(h("p", {}, text));
    if (this.#said.children.length > 3) this.#said.firstChild?.remove();
  }
}
