/** Best against jump number, with a slider laid over it. The line drops where pegs were lost. */

import { clamp } from "../board/shading";
import type { Chart } from "../play/review-findings";
import { h, setAttribute, svg } from "../ui/dom";
import type { CoachWords } from "../words/coach";

export class ReviewChart {
  readonly root: HTMLElement;
  readonly slider: HTMLInputElement;
  readonly #cursor = h("i", { class: "cursor" });
  readonly #place: (element: HTMLElement, jumps: number) => HTMLElement;

  constructor(
    t: CoachWords,
    { title, best, slips, inWords }: Chart,
    seek: (jumps: number) => void,
  ) {
    const last = best.length - 1;
    const [fewest, most] = [Math.min(...best), Math.max(...best)];
    const x = (jumps: number): number => (jumps / Math.max(last, 1)) * 100;
    const y = (jumps: number): number =>
      most > fewest ? (((best[jumps] ?? most) - fewest) / (most - fewest)) * 100 : 0;
    this.#place = (element, jumps) => {
      element.style.left = `${x(jumps)}%`;
      element.style.setProperty("--level", `${y(jumps)}%`);
      return element;
    };

    const points = best.map((_, jumps) => `${x(jumps)},${y(jumps)}`).join(" ");
    const plot = h(
      "div",
      { class: "plot", "aria-hidden": "true" },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("polygon", { points: `0,110 ${points} 100,110` }),
        svg("polyline", { points }),
      ),
      this.#cursor,
      ...slips.map(({ index, grade }) => this.#place(h("i", { class: `slip ${grade}` }), index)),
    );
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      "aria-label": t("review.slider"),
    });
    this.slider.addEventListener("input", () => seek(this.slider.valueAsNumber));
    const track = h("div", { class: "track" }, plot, this.slider);
    // On iOS a slider follows only a finger that starts on its thumb, which here is unseen.
    const scrub = ({ pointerId, clientX }: PointerEvent): void => {
      const { left, width } = plot.getBoundingClientRect();
      const jumps = Math.round(clamp((clientX - left) / width) * last);
      if (track.hasPointerCapture(pointerId) && jumps !== this.slider.valueAsNumber) seek(jumps);
    };
    track.addEventListener("pointerdown", (event) => {
      // The focus stays where it is.
      event.preventDefault();
      track.setPointerCapture(event.pointerId);
      scrub(event);
    });
    track.addEventListener("pointermove", scrub);
    const level = (count: number): HTMLElement => h("span", {}, `${count}`);
    this.root = h(
      "div",
      { class: "chart", part: "chart" },
      h("h2", {}, title),
      h(
        "div",
        { class: "levels", "aria-hidden": "true" },
        level(fewest),
        most > fewest && level(most),
      ),
      track,
      h("ul", { class: "spoken" }, ...inWords.map((text) => h("li", {}, text))),
    );
  }

  show(jumps: number, text: string): void {
    this.slider.valueAsNumber = jumps;
    setAttribute(this.slider, "aria-valuetext", text);
    this.#place(this.#cursor, jumps);
  }
}
