/** The marks on a board. Each meaning has a shape of its own as well as a colour. */

import { distance, type Layout, type Point } from "./layout";
import { css, isDark, type Palette, type Rgb } from "./palette";
import type { Arrow, Badge, Marks } from "./picture";
import { circle, TURN } from "./shading";

/** A landing hole of the selected peg. */
export interface Dot {
  hole: string;
  keeps: boolean | null;
  finish?: { best: number; exact: boolean };
}

/** A mark by its middle, and how far from there it paints. Lengths are in pitches. */
interface Shape extends Point {
  reach: number;
  /** It lies on the board, under the marbles. */
  isFlat?: boolean;
  paint: (context: CanvasRenderingContext2D) => void;
}

const edging = ({ forced, board }: Palette): string => (forced ? css(board) : "#140d08b8");

/** For a sign on a mark of this colour, which a page may have made dark. */
const inkOn = ({ forced, board }: Palette, colour: Rgb): string =>
  forced ? css(board) : isDark(colour) ? "#fff" : "#10140f";

/** Strokes the current path over a dark edge, so that it shows on any board and marble. */
export function strokeEdged(
  context: CanvasRenderingContext2D,
  palette: Palette,
  colour: string,
  width: number,
  edge = 0.055,
): void {
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = width + edge;
  context.strokeStyle = edging(palette);
  context.stroke();
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

function paintDot(
  context: CanvasRenderingContext2D,
  palette: Palette,
  { x, y }: Point,
  colour = palette.dot,
  radius = 0.19,
): void {
  circle(context, x, y, 0.36);
  context.fillStyle = css(colour, 0.28);
  context.fill();
  circle(context, x, y, radius);
  strokeEdged(context, palette, palette.forced ? css(colour) : "#fff", 0.06);
  context.fillStyle = css(colour);
  context.fill();
}

function trace(
  context: CanvasRenderingContext2D,
  origin: Point,
  ...lines: [number, number][][]
): void {
  context.beginPath();
  for (const line of lines) {
    line.forEach(([x, y], index) => {
      context[index ? "lineTo" : "moveTo"](origin.x + x, origin.y + y);
    });
  }
}

function paintText(
  context: CanvasRenderingContext2D,
  colour: string,
  at: Point,
  text: string,
): void {
  context.save();
  context.translate(at.x, at.y);
  // Browsers enlarge a font that is a fraction of a pixel high.
  context.scale(0.01, 0.01);
  context.font = "bold 40px system-ui,sans-serif";
  context.textAlign = "center";
  context.fillStyle = colour;
  context.fillText(text, 0, 14, 46);
  context.restore();
}

function paintVerdict(
  context: CanvasRenderingContext2D,
  palette: Palette,
  at: Point,
  { keeps, finish }: Dot,
): void {
  const colour = keeps === false ? palette.warning : palette.dot;
  paintDot(context, palette, at, colour, finish ? 0.29 : keeps === null ? undefined : 0.26);
  if (finish)
    return paintText(
      context,
      inkOn(palette, colour),
      at,
      `${finish.best}${finish.exact ? "" : "?"}`,
    );
  if (keeps === null) return;
  // prettier-ignore
  const sign: [number, number][][] = keeps
    ? [[[-0.12, 0], [-0.03, 0.1], [0.12, -0.09]]]
    : [[[-0.1, -0.1], [0.1, 0.1]], [[0.1, -0.1], [-0.1, 0.1]]];
  trace(context, at, ...sign);
  context.lineWidth = 0.07;
  context.strokeStyle = inkOn(palette, colour);
  context.stroke();
}

function paintArrow(
  context: CanvasRenderingContext2D,
  palette: Palette,
  from: Point,
  to: Point,
  { poor }: Arrow,
): void {
  const colour = css(poor ? palette.warning : palette.accent);
  context.save();
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  const tip = { x: 1.72, y: 0 };
  // prettier-ignore
  const shaft: [number, number][][] = poor
    ? [[[-1.5, 0], [-1.25, 0]], [[-1, 0], [-0.75, 0]], [[-0.5, 0], [0, 0]]]
    : [[[-1.5, 0], [0, 0]]];
  const head = 0.21;
  // prettier-ignore
  trace(context, tip, ...shaft, [[-head, -head], [0, 0], [-head, head]]);
  strokeEdged(context, palette, colour, 0.11);
  context.restore();
}

function paintRing(context: CanvasRenderingContext2D, palette: Palette, { x, y }: Point): void {
  // Beaded, so that it is not taken for the ring round the target.
  circle(context, x, y, 0.455);
  context.setLineDash([0.13, (0.455 * TURN) / 10 - 0.13]);
  strokeEdged(context, palette, css(palette.accent), 0.09);
  context.setLineDash([]);
}

function paintWarning(context: CanvasRenderingContext2D, palette: Palette, { x, y }: Point): void {
  circle(context, x, y, 0.44);
  strokeEdged(context, palette, css(palette.warning), 0.11);
}

/** A peg that counts against the total wears a square, and any other a disc. */
function paintBadge(
  context: CanvasRenderingContext2D,
  palette: Palette,
  at: Point,
  { kind, text }: Badge,
): void {
  const own = kind === "minus" ? palette.warning : palette.accent;
  const [colour, ink] = [css(own), inkOn(palette, own)];
  context.beginPath();
  context.roundRect(at.x - 0.25, at.y - 0.25, 0.5, 0.5, kind === "minus" ? 0.06 : 0.25);
  strokeEdged(context, palette, colour, 0.06);
  context.fillStyle = kind === "gone" ? ink : colour;
  context.fill();
  paintText(context, kind === "gone" ? colour : ink, at, text);
}

/** One broad stroke between all neighbours makes a patch of any shape, with rounded corners. */
function paintShade(context: CanvasRenderingContext2D, palette: Palette, holes: Point[]): void {
  context.beginPath();
  for (const from of holes) {
    for (const to of holes.filter((it) => distance(from, it) < 1.5)) {
      context.moveTo(from.x, from.y);
      // A stroke of no length is not drawn.
      context.lineTo(to.x, to.y + 0.001);
    }
  }
  context.lineCap = "round";
  context.lineWidth = 0.96;
  const violet = isDark(palette.board) ? "#b99cff88" : "#2c0f5c88";
  context.strokeStyle = palette.forced ? css(palette.accent, 0.5) : violet;
  context.stroke();
}

/** From the lowest to the uppermost. */
export function shapesOf(
  layout: Layout,
  palette: Palette,
  dots: Dot[],
  { rings = [], warnings = [], arrows = [], shades = [], badges = [] }: Marks,
): Shape[] {
  const at = (hole: string): Point => layout.holes.get(hole) ?? { x: 0, y: 0 };
  const ring =
    (paint: typeof paintRing) =>
    (hole: string): Shape => ({
      ...at(hole),
      reach: 0.53,
      paint: (context) => paint(context, palette, at(hole)),
    });
  return [
    ...shades.map((holes): Shape => ({
      x: 0,
      y: 0,
      reach: layout.radius,
      isFlat: true,
      paint: (context) => paintShade(context, palette, holes.map(at)),
    })),
    ...rings.map(ring(paintRing)),
    ...warnings.map(ring(paintWarning)),
    ...dots.map((dot): Shape => ({
      ...at(dot.hole),
      reach: 0.36,
      paint: (context) => paintVerdict(context, palette, at(dot.hole), dot),
    })),
    ...arrows.map((arrow): Shape => {
      const [from, to] = [at(arrow.from), at(arrow.to)];
      return {
        x: (from.x + to.x) / 2,
        y: (from.y + to.y) / 2,
        reach: 1,
        paint: (context) => paintArrow(context, palette, from, to, arrow),
      };
    }),
    ...badges.map((badge): Shape => ({
      ...at(badge.hole),
      reach: 0.36,
      paint: (context) => paintBadge(context, palette, at(badge.hole), badge),
    })),
  ];
}
