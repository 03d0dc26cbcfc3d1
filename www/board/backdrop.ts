/** The empty board: its disc, engraved lines, holes and the inlay round the target. */

import { paintDisc } from "./disc";
import { distance, type Layout, type Point } from "./layout";
import { blankCanvas, css, type Palette, release } from "./palette";
import { circle } from "./shading";

const HOLE_RADIUS = 0.29;
const INLAY_RADIUS = 0.47;

function linesBetween(holes: Point[]): Path2D {
  const lines = new Path2D();
  holes.forEach((from, index) => {
    for (const to of holes.slice(index + 1).filter((it) => distance(from, it) < 1.05)) {
      const [x, y] = [(to.x - from.x) * HOLE_RADIUS, (to.y - from.y) * HOLE_RADIUS];
      lines.moveTo(from.x + x, from.y + y);
      lines.lineTo(to.x - x, to.y - y);
    }
  });
  return lines;
}

function engrave(
  context: CanvasRenderingContext2D,
  lines: Path2D,
  { shade, gleam }: Palette,
): void {
  context.lineWidth = 0.03;
  context.save();
  context.translate(0.02, 0.026);
  context.strokeStyle = css(gleam, 0.22);
  context.stroke(lines);
  context.restore();
  context.strokeStyle = css(shade, 0.44);
  context.stroke(lines);
}

function gradient<T extends CanvasGradient>(blank: T, ...colours: string[]): T {
  colours.forEach((colour, index) => blank.addColorStop(index / (colours.length - 1), colour));
  return blank;
}

function drillHole(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  { shade, gleam }: Palette,
): void {
  const r = HOLE_RADIUS;
  circle(context, x, y, r + 0.018);
  context.lineWidth = 0.04;
  const lip = context.createLinearGradient(x - r * 0.55, y - r * 0.83, x + r * 0.55, y + r * 0.83);
  context.strokeStyle = gradient(lip, css(shade, 0.3), css(shade, 0.04), css(gleam, 0.5));
  context.stroke();
  circle(context, x, y, r);
  const bowl = context.createRadialGradient(
    x + r * 0.4,
    y + r * 0.55,
    0,
    x + r * 0.15,
    y + r * 0.2,
    r * 1.25,
  );
  context.fillStyle = gradient(bowl, ...[0.19, 0.42, 0.72, 0.96].map((it) => css(shade, it)));
  context.fill();
}

function inlay(context: CanvasRenderingContext2D, { x, y }: Point): void {
  circle(context, x, y, INLAY_RADIUS);
  context.lineWidth = 0.11;
  context.strokeStyle = "#2e1404b8";
  context.stroke();
  context.lineWidth = 0.058;
  const brass = context.createLinearGradient(x - 0.3, y - 0.4, x + 0.3, y + 0.4);
  context.strokeStyle = gradient(brass, "#fff6cf", "#f3cf72", "#d9a63f", "#fbe6a2");
  context.stroke();
}

function paintFlat(
  context: CanvasRenderingContext2D,
  layout: Layout,
  target: Point | undefined,
  { board, marble, forced }: Palette,
): void {
  const holes = [...layout.holes.values()];
  context.lineWidth = 0.04;
  context.fillStyle = css(board);
  context.strokeStyle = css(marble);
  circle(context, 0, 0, layout.radius - (forced ? 0.02 : 0));
  context.fill();
  if (forced) context.stroke();
  for (const { x, y } of holes) {
    circle(context, x, y, HOLE_RADIUS * 0.6);
    context.stroke();
  }
  if (target) {
    circle(context, target.x, target.y, INLAY_RADIUS);
    context.stroke();
  }
  context.strokeStyle = css(marble, 0.2);
  if (!forced) context.stroke(linesBetween(holes));
}

/** Scales the context so that one unit is one pitch, the distance between holes, from the middle. */
export function usePitches(context: CanvasRenderingContext2D, layout: Layout): void {
  const half = context.canvas.width / 2;
  context.setTransform(half / layout.radius, 0, 0, half / layout.radius, half, half);
}

export function paintBackdrop(
  layout: Layout,
  target: string,
  pixels: number,
  palette: Palette,
): HTMLCanvasElement {
  const context = blankCanvas(pixels);
  const targetAt = layout.holes.get(target);
  const holes = [...layout.holes.values()];
  if (palette.material) {
    const disc = paintDisc(layout, pixels, palette.board, palette.material);
    context.drawImage(disc, 0, 0, pixels, pixels);
    release(disc);
  }
  usePitches(context, layout);
  if (palette.material) {
    engrave(context, linesBetween(holes), palette);
    for (const hole of holes) drillHole(context, hole, palette);
    if (targetAt) inlay(context, targetAt);
  } else paintFlat(context, layout, targetAt, palette);
  return context.canvas;
}
