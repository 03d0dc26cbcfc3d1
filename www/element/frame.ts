/** The shadow root's fixed skeleton. Its size never depends on what is in it. */

import { hasTop } from "../play/round-context";
import { button, fill, h, setAttribute } from "../ui/dom";
import { adoptStyles } from "../ui/styles";
import type { Options } from "./options";

export class Frame {
  static styles: string;
  readonly #content = h("div", { class: "frame", part: "frame" });
  readonly #root = h("div", { class: "root themed" }, h("div", { class: "sizer" }), this.#content);

  constructor(shadow: ShadowRoot) {
    adoptStyles(Frame.styles, shadow);
    shadow.append(h("div", { class: "room" }, this.#root));
  }

  apply({ mode, theme, look, controls }: Options, language: string): void {
    setAttribute(this.#root, "data-theme", theme);
    setAttribute(this.#root, "data-look", look);
    setAttribute(this.#root, "data-mode", mode);
    setAttribute(this.#root, "lang", language);
    this.#root.classList.toggle("no-top", !hasTop(controls));
    this.#root.classList.toggle(
      "no-tools",
      controls.every((it) => it === "status" || it === "goal"),
    );
  }

  show(...content: Node[]): void {
    fill(this.#content, ...content);
  }

  showFailure(text: string, retryLabel: string, retry: () => void, lang?: string): void {
    const again = button({ class: "chip primary", part: "button", onclick: retry }, retryLabel);
    this.show(
      h("div", { class: "failure", part: "error", role: "alert", lang }, h("p", {}, text), again),
    );
  }
}
