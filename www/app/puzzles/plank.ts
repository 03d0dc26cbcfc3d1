/** The grid on which holes are drilled, by tap, by stroke or by key. */

import { Holes, type Labels } from "../../board/holes";
import { layOut } from "../../board/layout";
import { holeOf } from "../../board/pointer";
import type { Geometry } from "../../generated/types";
import { h, setAttribute } from "../../ui/dom";

export class Plank {
  readonly #holes = new Holes();
  readonly root = h("div", { class: "plank" }, this.#holes.root);
  #stroke: { first: string; passed: Set<string> } | undefined;

  /** `goesOn` is set for every cell of a stroke but its first. `lift` follows its last. */
  constructor(press: (cell: string, goesOn: boolean) => void, lift: () => void) {
    const { root } = this.#holes;
    root.addEventListener("pointerdown", (event) => {
      const first = event.isPrimary && event.button === 0 ? holeOf(event) : undefined;
      this.#stroke = first ? { first, passed: new Set() } : undefined;
    });
    root.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      const under = document.elementFromPoint(clientX, clientY);
      const cell = root.contains(under) && under?.getAttribute("data-hole");
      if (!this.#stroke || !buttons || !cell) return;
      const { first, passed } = this.#stroke;
      // A finger that only slips over the edge of a cell has still tapped.
      const { x, y, width } = (under as Element).getBoundingClientRect();
      const isInside = Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) < width * 0.42;
      if (!isInside || cell === first) return;
      for (const next of [first, cell].filter((it) => !passed.has(it))) {
        press(next, passed.size > 0);
        passed.add(next);
      }
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"])
      root.addEventListener(type, () => this.#stroke?.passed.size && lift());
    root.addEventListener("click", (event) => {
      const cell = holeOf(event);
      const endsStroke = event.detail > 0 && this.#stroke?.passed.size;
      if (cell && !endsStroke) press(cell, false);
      this.#stroke = undefined;
    });
  }

  /** `looks` has each drilled cell's. */
  show(cells: Geometry, looks: Map<string, string>, labels: Labels): void {
    const layout = layOut(cells);
    const points = [...layout.holes.values()];
    // The plank is square, and needs no rim.
    const radius = Math.max(...points.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])) + 0.6;
    this.#holes.arrange({ ...layout, radius }, "e5");
    this.#holes.describe(labels, []);
    for (const button of this.#holes.root.children) {
      const look = looks.get(button.getAttribute("data-hole") ?? "");
      setAttribute(button, "aria-pressed", String(Boolean(look)));
      setAttribute(button, "data-look", look);
    }
  }
}
