/** A picture of a board whose holes can be pressed, by touch or with the game's own keys. */

import { Holes } from "../../board/holes";
import { holeOf } from "../../board/pointer";
import type { BoardSpec } from "../../generated/types";
import { fill, h } from "../../ui/dom";
import { type Arrangement, layoutOf, picture } from "./picture";

export class HolePicker {
  readonly #holes = new Holes();
  readonly #drawing = h("div");
  readonly root = h("div", { class: "hole-picker" }, this.#drawing, this.#holes.root);

  constructor(name: string, keys: string, press: (hole: string) => void) {
    const { root } = this.#holes;
    root.setAttribute("aria-label", name);
    root.setAttribute("aria-description", keys);
    root.addEventListener("click", (event) => {
      const hole = holeOf(event);
      if (hole) press(hole);
    });
  }

  show(board: BoardSpec, arrangement: Arrangement, label: (hole: string) => string): void {
    fill(this.#drawing, picture(board, arrangement));
    this.#holes.arrange(layoutOf(board), board.empty);
    this.#holes.describe(label, []);
  }
}
