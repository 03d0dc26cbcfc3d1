/** Letters and numbers on the live board. */

import { fill, h } from "../ui/dom";
import { labelsOf } from "./labels";
import type { Layout } from "./layout";

export class Coordinates {
  /** Each hole's button already has its name. */
  readonly root = h("div", { class: "coordinates", "aria-hidden": "true" });
  #shown: Layout | undefined;

  /** Without a layout, it shows nothing. */
  show(layout: Layout | undefined): void {
    if (layout === this.#shown) return;
    this.#shown = layout;
    if (!layout) return fill(this.root);
    const percent = (pitches: number): string => `${(pitches / layout.radius + 1) * 50}%`;
    const labels = labelsOf(layout).map(([text, { x, y }]) => {
      const label = h("span", {}, text);
      Object.assign(label.style, { left: percent(x), top: percent(y) });
      return label;
    });
    this.root.style.setProperty("--radius", String(layout.radius));
    fill(this.root, ...labels);
  }
}
