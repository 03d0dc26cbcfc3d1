/** The grid on which holes are drilled, by tap, by stroke or by key. */

import { Holes, type Labels } from "./holes";
import { layOut } from "./layout";
import { holeOf } from "./pointer";
import { type StrokeListener, watchStrokes } from "./strokes";
import type { Geometry } from "../generated/types";
import { button, h, icon, setAttribute } from "../ui/dom";

/** The plank's width in pitches: nine cells and a narrow margin. */
const SPAN = 9.1;

export class Plank {
  readonly #holes = new Holes();
  readonly #window = h(
    "div",
    { class: "window", onscroll: () => this.#showEnds() },
    h("div", { class: "cells" }, this.#holes.root),
  );
  readonly #slides = ["m15 5-7 7 7 7", "m9 5 7 7-7 7"].map((arrow, side) =>
    button({ class: "round slide", onclick: () => this.#slide(side ? 1 : -1) }, icon(arrow)),
  );
  readonly root = h("div", { class: "plank" }, this.#window, ...this.#slides);

  /** A tap is a `press` too. */
  constructor(listener: StrokeListener) {
    const { root } = this.#holes;
    const wasStroke = watchStrokes(root, listener);
    root.addEventListener("click", (event) => {
      const cell = holeOf(event);
      if (cell && !(event.detail > 0 && wasStroke())) listener.press(cell, false);
    });
    // A pressed cell must stay under the finger, so only the keys' focus moves the grid.
    root.addEventListener("focusin", () =>
      root.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  /** `kinds` has each drilled cell with its `data-kind`. `slides` names the two buttons that move a wide grid. */
  show(cells: Geometry, kinds: Map<string, string>, labels: Labels, slides: string[]): void {
    const layout = layOut(cells);
    const points = [...layout.holes.values()];
    // The plank is square, and needs no rim.
    const radius = Math.max(...points.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])) + 0.55;
    this.#holes.arrange({ ...layout, radius }, "e5");
    this.#holes.describe(labels, []);
    for (const cell of this.#holes.root.children) {
      const kind = kinds.get(cell.getAttribute("data-hole") ?? "");
      setAttribute(cell, "aria-pressed", String(Boolean(kind)));
      setAttribute(cell, "data-kind", kind);
    }
    this.#slides.forEach((it, side) => setAttribute(it, "aria-label", slides[side]));
    this.#zoom((radius * 2) / SPAN);
  }

  /** A grid that has just become wider than the plank shows its middle. */
  #zoom(zoom: number): void {
    const [isWide, view] = [zoom > 1.01, this.#window];
    this.root.style.setProperty("--zoom", String(zoom));
    if (isWide === this.root.classList.contains("wide")) return;
    this.root.classList.toggle("wide", isWide);
    view.scrollLeft = (view.scrollWidth - view.clientWidth) / 2;
  }

  #slide(direction: number): void {
    this.#window.scrollBy((direction * this.#window.clientWidth * 2.1) / SPAN, 0);
  }

  #showEnds(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.#window;
    const room = [scrollLeft, scrollWidth - clientWidth - scrollLeft];
    this.#slides.forEach((it, side) =>
      setAttribute(it, "aria-disabled", (room[side] ?? 0) < 2 && "true"),
    );
  }
}
