/** Letters and numbers burnt into the live board's wood. */

import { fill, h } from "../ui/dom";
import { adoptStyles } from "../ui/styles";
import styles from "./coordinates.css";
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
    // A board that is not yet on the page gets a new layout when it arrives.
    if (this.root.isConnected)
      adoptStyles(styles, this.root.getRootNode() as Document | ShadowRoot);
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
