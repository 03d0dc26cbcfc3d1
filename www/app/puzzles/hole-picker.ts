/** A board with no round on it, whose holes can be pressed by touch or with the game's own keys. */

import { Holes } from "../../board/holes";
import { holeOf } from "../../board/pointer";
import { Surface } from "../../board/surface";
import type { BoardSpec } from "../../generated/types";
import { h } from "../../ui/dom";
import { layoutOf } from "./picture";

interface Arrangement {
  board: BoardSpec;
  pegs: string[];
  target: string | null;
  crossedOut?: string[];
  ringed?: string[];
}

export class HolePicker {
  readonly root: HTMLElement;
  readonly #holes = new Holes();
  readonly #surface = new Surface(
    () => undefined,
    () => this.#draw(),
  );
  #shown: Arrangement | undefined;

  constructor(name: string, keys: string, press: (hole: string) => void, signal: AbortSignal) {
    const { root } = this.#holes;
    root.setAttribute("aria-label", name);
    root.setAttribute("aria-description", keys);
    root.addEventListener("click", (event) => {
      const hole = holeOf(event);
      if (hole) press(hole);
    });
    const { canvas, swatches } = this.#surface;
    const board = h("div", { class: "board" }, canvas, root, swatches.root);
    this.root = h("div", { class: "hole-picker" }, board);
    if (!signal.aborted) this.#surface.connect(signal);
  }

  show(arrangement: Arrangement, label: (hole: string) => string): void {
    this.#shown = arrangement;
    this.#holes.arrange(layoutOf(arrangement.board), arrangement.board.empty);
    this.#holes.describe(label, []);
    this.#surface.requestFrame();
  }

  #draw(): void {
    if (!this.#shown) return;
    const { board, pegs, target, crossedOut = [], ringed } = this.#shown;
    const layout = layoutOf(board);
    // Every hole has a marble, if only of no size, so that each keeps its own tint.
    const poses = [...layout.holes].map(([hole, at]) => ({
      ...at,
      scale: pegs.includes(hole) ? 1 : 0,
      lift: 0,
    }));
    const crosses = crossedOut.map((hole) => ({ hole, keeps: false }));
    this.#surface.painter(board.id, layout, target ?? "")?.paint(poses, { rings: ringed }, crosses);
  }
}
