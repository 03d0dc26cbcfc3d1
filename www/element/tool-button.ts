import { button, h, icon, setAttribute, setText } from "../ui/dom";

/** A button with an icon over its label. It keeps focus while it cannot be used. */
export class ToolButton {
  readonly root: HTMLButtonElement;
  readonly #label = h("span");
  #enabled = true;

  constructor(name: string, path: string, run: () => void) {
    const onclick = (): void => {
      if (this.#enabled) run();
    };
    this.root = button({ class: `tool ${name}`, part: "button", onclick }, icon(path), this.#label);
  }

  update(label: string, shown: boolean, enabled: boolean): void {
    this.#enabled = enabled;
    setAttribute(this.root, "hidden", !shown);
    setText(this.#label, label);
    setAttribute(this.root, "aria-disabled", !enabled && "true");
  }
}
