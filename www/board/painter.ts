/** Puts one frame on the canvas, repainting only where something changed. */

import { paintBackdrop, usePitches } from "./backdrop";
import { type Glass, paintGlass, SHADOW_REACH } from "./glass";
import { distance, type Layout, MARBLE_RADIUS, type Point } from "./layout";
import { type Dot, type Marks, paintMarks } from "./marks";
import type { Pose } from "./motion";
import { css, type Palette, release } from "./palette";
import { circle, scatter } from "./shading";

/** A square on the board, by its middle and half its side. */
interface Patch extends Point {
  reach: number;
}

/** Covers a marble and its shadow. */
const patchOf = ({ x, y, scale, lift }: Pose): Patch => ({
  x,
  y,
  reach: scale * (0.68 + lift * 0.3),
});

const overlap = (a: Patch, b: Patch): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < a.reach + b.reach;

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #layout: Layout;
  readonly #palette: Palette;
  readonly #backdrop: HTMLCanvasElement;
  readonly #glass: Glass;
  readonly #pixels: number;
  #painted = { poses: [] as Pose[], marks: "", dots: [] as Dot[] };

  constructor(context: CanvasRenderingContext2D, layout: Layout, target: string, palette: Palette) {
    this.#pixels = context.canvas.width;
    this.#context = context;
    this.#layout = layout;
    this.#palette = palette;
    this.#backdrop = paintBackdrop(layout, target, this.#pixels, palette);
    this.#glass = paintGlass((this.#pixels / layout.radius) * MARBLE_RADIUS, palette);
  }

  paint(poses: Pose[], marks: Marks, dots: Dot[]): void {
    const context = this.#context;
    for (const patch of this.#changes(poses, marks, dots)) {
      const [left, top] = [patch.x, patch.y].map((it) =>
        Math.floor(this.#toPixels(it - patch.reach)),
      ) as [number, number];
      const side = Math.ceil((patch.reach * this.#pixels) / this.#layout.radius) + 1;
      context.save();
      context.beginPath();
      context.rect(left, top, side, side);
      context.clip();
      context.clearRect(left, top, side, side);
      context.drawImage(this.#backdrop, 0, 0);
      const near = [...poses.entries()].filter(([, pose]) => overlap(patch, patchOf(pose)));
      near.sort(([, a], [, b]) => a.lift - b.lift);
      for (const layer of [near.filter(([, it]) => !it.lift), near.filter(([, it]) => it.lift)]) {
        for (const [, pose] of layer) this.#paintShadow(pose);
        for (const [index, pose] of layer) this.#paintMarble(pose, index);
      }
      usePitches(context, this.#layout);
      paintMarks(context, this.#layout, this.#palette, marks, dots);
      context.restore();
    }
  }

  release(): void {
    release(this.#backdrop);
  }

  #toPixels(pitches: number): number {
    return ((pitches / this.#layout.radius + 1) * this.#pixels) / 2;
  }

  #changes(poses: Pose[], marks: Marks, dots: Dot[]): Patch[] {
    const before = this.#painted;
    this.#painted = { poses, marks: JSON.stringify(marks), dots };
    const everything = [{ x: 0, y: 0, reach: this.#layout.radius }];
    if (this.#painted.marks !== before.marks || poses.length !== before.poses.length)
      return everything;

    const patches = poses.flatMap((pose, index) => {
      const old = before.poses[index] ?? pose;
      const way = distance(old, pose);
      const looksAlike = (["scale", "lift", "selected"] as const).every(
        (it) => old[it] === pose[it],
      );
      if (way === 0 && looksAlike) return [];
      const [from, to] = [patchOf(old), patchOf(pose)];
      const both = {
        x: (old.x + pose.x) / 2,
        y: (old.y + pose.y) / 2,
        reach: Math.max(from.reach, to.reach) + way / 2,
      };
      return way < 1 ? [both] : [from, to];
    });
    if (JSON.stringify(dots) !== JSON.stringify(before.dots)) {
      for (const { hole } of [...before.dots, ...dots])
        patches.push({ x: 0, y: 0, ...this.#layout.holes.get(hole), reach: 0.4 });
    }
    const area = patches.reduce((sum, { reach }) => sum + reach ** 2, 0);
    return area < this.#layout.radius ** 2 / 2 ? patches : everything;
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
    const context = this.#context;
    context.globalAlpha = 1 / (1 + lift * 0.7);
    // Smoothing is slow without a GPU, and a blur needs none.
    context.imageSmoothingEnabled = false;
    this.#stamp(this.#glass.shadow, x + fall * 0.6, y + fall, scale * (1 + lift * 0.12));
    context.imageSmoothingEnabled = true;
    context.globalAlpha = 1;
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
