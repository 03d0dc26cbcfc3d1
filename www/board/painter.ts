/** Puts one frame on the canvas, repainting only where something moved. */

import { paintBackdrop, usePitches } from "./backdrop";
import { type Glass, paintGlass, SHADOW_REACH } from "./glass";
import { distance, type Layout, MARBLE_RADIUS } from "./layout";
import { type Dot, type Marks, paintMarks } from "./marks";
import type { Pose } from "./motion";
import { css, type Palette } from "./palette";
import { circle, scatter } from "./shading";

/** How far from its centre a lifted marble or its shadow can reach. */
const REACH = 1.05;

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #layout: Layout;
  readonly #palette: Palette;
  readonly #backdrop: HTMLCanvasElement;
  readonly #glass: Glass;
  #painted: Pose[] = [];
  #paintedMarks = "";

  constructor(context: CanvasRenderingContext2D, layout: Layout, target: string, palette: Palette) {
    const pixels = context.canvas.width;
    this.#context = context;
    this.#layout = layout;
    this.#palette = palette;
    this.#backdrop = paintBackdrop(layout, target, pixels, palette);
    this.#glass = paintGlass((pixels / layout.radius) * MARBLE_RADIUS, palette);
  }

  paint(poses: Pose[], marks: Marks, dots: Dot[]): void {
    const context = this.#context;
    const [left, top, width, height] = this.#changedArea(poses, JSON.stringify([marks, dots]));
    if (width <= 0 || height <= 0) return;
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    context.clearRect(left, top, width, height);
    context.drawImage(this.#backdrop, 0, 0);
    const ordered = [...poses.entries()].sort(([, a], [, b]) => a.lift - b.lift);
    const [resting, lifted] = [
      ordered.filter(([, it]) => !it.lift),
      ordered.filter(([, it]) => it.lift),
    ];
    for (const layer of [resting, lifted]) {
      for (const [, pose] of layer) this.#paintShadow(pose);
      for (const [index, pose] of layer) this.#paintMarble(pose, index);
    }
    usePitches(context, this.#layout);
    paintMarks(context, this.#layout, this.#palette, marks, dots);
    context.restore();
  }

  #toPixels(pitches: number): number {
    return ((pitches / this.#layout.radius + 1) * this.#context.canvas.width) / 2;
  }

  #changedArea(poses: Pose[], marks: string): [number, number, number, number] {
    const [before, marksBefore] = [this.#painted, this.#paintedMarks];
    [this.#painted, this.#paintedMarks] = [poses, marks];
    const { width } = this.#context.canvas;
    if (marks !== marksBefore || before.length !== poses.length) return [0, 0, width, width];
    const moved = poses.flatMap((pose, index) => {
      const old = before[index] ?? pose;
      return distance(old, pose) || old.lift !== pose.lift || old.selected !== pose.selected
        ? [old, pose]
        : [];
    });
    const extent = (values: number[]): [number, number] => {
      const low = Math.floor(this.#toPixels(Math.min(...values) - REACH));
      return [low, Math.ceil(this.#toPixels(Math.max(...values) + REACH)) - low];
    };
    const [[left, across], [top, down]] = [
      extent(moved.map((it) => it.x)),
      extent(moved.map((it) => it.y)),
    ];
    return [left, top, across, down];
  }

  /** Whole pixels at the sprite's own size keep a resting marble sharp and cheap to draw. */
  #stamp(sprite: HTMLCanvasElement, x: number, y: number, scale: number): void {
    const size = sprite.width * scale;
    const corner = (centre: number): number => {
      const exact = this.#toPixels(centre) - size / 2;
      return scale === 1 ? Math.round(exact) : exact;
    };
    this.#context.drawImage(sprite, corner(x), corner(y), size, size);
  }

  #paintShadow({ x, y, scale, lift }: Pose): void {
    const fall = (MARBLE_RADIUS / SHADOW_REACH) * scale * (0.42 + lift * 0.7);
    this.#context.globalAlpha = 1 / (1 + lift * 0.7);
    this.#stamp(this.#glass.shadow, x + fall * 0.6, y + fall, scale * (1 + lift * 0.12));
    this.#context.globalAlpha = 1;
  }

  #paintMarble({ x, y, scale, lift, selected }: Pose, index: number): void {
    const context = this.#context;
    const [height, size] = [y - lift * 0.17 * scale, scale * (1 + lift * 0.24)];
    const { marbles } = this.#glass;
    const sprite = marbles[Math.floor(scatter(index) * marbles.length)];
    if (!sprite) return;
    this.#stamp(sprite, x, height, size);
    if (!selected) return;
    circle(context, this.#toPixels(x), this.#toPixels(height), sprite.width * size * 0.52);
    context.lineWidth = sprite.width * 0.07;
    context.strokeStyle = this.#palette.flat ? css(this.#palette.dot) : "#fff";
    context.stroke();
  }
}
