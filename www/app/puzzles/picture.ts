/** A small drawing of a board, cheap enough for a list of dozens. Lengths are in pitches. */

import { distance, layOut, type Layout, MARBLE_RADIUS, type Point } from "../../board/layout";
import type { BoardSpec, SetupSpec } from "../../generated/types";
import { type Attributes, type Child, svg } from "../../ui/dom";
import { boardNamed, holeNames } from "./context";

const HOLE_RADIUS = 0.27;
const TARGET_RADIUS = 0.46;

/** Gradients are found by id, so each picture numbers its own. */
let pictures = 0;

export function layoutOf(board: BoardSpec): Layout {
  const points = board.holes.map(({ point }) => point);
  return layOut(holeNames(board), points, 0);
}

const disc = ({ x, y }: Point, r: number, attributes: Attributes): SVGElement =>
  svg("circle", { cx: x, cy: y, r, ...attributes });

/** Many dots as one element: a round cap on each line of no length. */
const dots = (points: Point[], radius: number, attributes: Attributes): SVGElement =>
  svg("path", {
    d: points.map(({ x, y }) => `M${x} ${y}h0`).join(""),
    "stroke-width": radius * 2,
    ...attributes,
  });

function shine(id: string, material: string, offsets: number[]): SVGElement {
  const stops = offsets.map((offset) => svg("stop", { offset }));
  return svg("radialGradient", { id, class: material, cx: 0.36, cy: 0.3, r: 0.75 }, ...stops);
}

function wood({ radius, fieldRadius, grooveRadius }: Layout, fill: string): Child[] {
  const middle = { x: 0, y: 0 };
  const grain = [2, 3.2, 4, 5.3, 6, 7.1, 8.3, 9, 10.2].map((ring) => {
    const size = (ring * radius) / 10;
    const shape = { cx: -radius * 0.7, rx: size * 3.2, ry: size, transform: "rotate(-9)" };
    return svg("ellipse", { class: "grain", ...shape });
  });
  return [
    disc(middle, radius, { class: "plank", fill }),
    ...grain,
    disc(middle, grooveRadius, { class: "groove", "stroke-width": (radius - fieldRadius) * 0.7 }),
    disc(middle, fieldRadius, { class: "lip" }),
  ];
}

function engraving(points: Point[]): SVGElement {
  const lines = points.flatMap((from, index) =>
    points
      .slice(index + 1)
      .filter((to) => distance(from, to) < 1.05)
      .map((to) => `M${from.x} ${from.y}L${to.x} ${to.y}`),
  );
  return svg("path", { class: "engraving", d: lines.join("") });
}

/** Hidden from screen readers: whoever shows it says in words what matters. */
export function setupPicture(setup: SetupSpec): SVGElement {
  const [pegs, { target }] = [startingPegs(setup), setup];
  const layout = layoutOf(boardNamed(setup.board));
  const { holes, radius } = layout;
  const id = `picture-${++pictures}`;
  const at = (hole: string): Point => holes.get(hole) ?? { x: 0, y: 0 };
  const points = [...holes.values()];
  const marble = (hole: string): SVGElement =>
    disc(at(hole), MARBLE_RADIUS, { class: "marble", fill: `url(#${id}-glass)` });
  const viewBox = [-radius, -radius, radius * 2, radius * 2].join(" ");
  return svg(
    "svg",
    { class: "picture", viewBox, "aria-hidden": "true" },
    shine(`${id}-wood`, "wood", [0, 1]),
    shine(`${id}-glass`, "glass", [0, 0.22, 0.6, 1]),
    ...wood(layout, `url(#${id}-wood)`),
    engraving(points),
    dots(points, HOLE_RADIUS, { class: "bevels", transform: "translate(.02 .03)" }),
    dots(points, HOLE_RADIUS, { class: "pits" }),
    target && disc(at(target), TARGET_RADIUS, { class: "inlay" }),
    dots(pegs.map(at), MARBLE_RADIUS, { class: "shadows", transform: "translate(.04 .07)" }),
    ...pegs.map(marble),
  );
}

/** For a setup that the engine has spelled out. */
export const startingPegs = ({ board, pegs, empty }: SetupSpec): string[] =>
  pegs ?? holeNames(boardNamed(board)).filter((hole) => hole !== empty);
