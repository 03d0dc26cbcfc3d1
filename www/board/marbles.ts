/** How a marble and its shadow look in each pose. */

import { boxAround, type Piece } from "./boxes";
import { type Glass, paintGlass } from "./glass";
import { type Layout, MARBLE_RADIUS, toPixels } from "./layout";
import { strokeEdged } from "./marks";
import type { Pose } from "./motion";
import { css, isDark, type Palette } from "./palette";
import { circle, scatter } from "./shading";

export interface Marble {
  pose: Pose;
  shadow: Piece;
  glass: Piece;
}

/** Scaling a sprite is slow without a GPU, so the rim has its own sprites, and no shadow grows. */
export class Marbles {
  readonly #layout: Layout;
  readonly #pixels: number;
  readonly #inPlay: Glass;
  readonly #inRim: Glass;
  readonly #palette: Palette;

  constructor(layout: Layout, pixels: number, palette: Palette) {
    const diameter = (pixels / layout.radius) * MARBLE_RADIUS;
    this.#layout = layout;
    this.#pixels = pixels;
    this.#inPlay = paintGlass(diameter, palette);
    this.#inRim = paintGlass(diameter * layout.rimScale, palette);
    this.#palette = palette;
  }

  /** The same `index` always has the same tint. */
  posed(pose: Pose, index: number): Marble {
    const { x, y, scale, lift, selected } = pose;
    const { rimScale } = this.#layout;
    const [{ marbles, shadow }, zoom] =
      scale < rimScale * 1.01 ? [this.#inRim, scale / rimScale] : [this.#inPlay, scale];
    const sprite = marbles[Math.floor(scatter(index) * marbles.length)] as HTMLCanvasElement;
    const fall = scale * (0.11 + lift * 0.185);
    const glass = this.#stamp(sprite, x, y - lift * 0.17 * scale, zoom * (1 + lift * 0.24));
    return {
      pose,
      shadow: faded(this.#stamp(shadow, x + fall * 0.6, y + fall, zoom), 1 / (1 + lift * 0.7)),
      glass: selected ? ringed(glass, sprite.width * 0.07, this.#palette) : glass,
    };
  }

  /** Whole pixels at the sprite's own size keep a resting marble sharp and cheap to draw. */
  #stamp(sprite: HTMLCanvasElement, x: number, y: number, zoom: number): Stamp {
    const size = sprite.width * zoom;
    const corner = (centre: number): number => {
      const exact = toPixels(centre, this.#layout, this.#pixels) - size / 2;
      return zoom === 1 ? Math.round(exact) : exact;
    };
    const [left, top, radius] = [corner(x), corner(y), size / 2];
    return {
      x: left + radius,
      y: top + radius,
      radius,
      box: boxAround(left + radius, top + radius, radius),
      paint: (context) => context.drawImage(sprite, left, top, size, size),
    };
  }
}

/** A round sprite, with its middle and radius in pixels. */
interface Stamp extends Piece {
  x: number;
  y: number;
  radius: number;
}

const faded = ({ box, paint }: Piece, alpha: number): Piece => ({
  box,
  paint: (context) => {
    context.globalAlpha = alpha;
    // Smoothing is slow too, and a blur needs none.
    context.imageSmoothingEnabled = false;
    paint(context);
    context.imageSmoothingEnabled = true;
    context.globalAlpha = 1;
  },
});

/** A flat marble has no shadow to show that it is lifted, so its ring must stand out by itself. */
const ringColour = ({ forced, dot, material, board }: Palette): string =>
  forced ? css(dot) : material || isDark(board) ? "#fff" : "#140d08";

const ringed = ({ x, y, radius, paint }: Stamp, width: number, palette: Palette): Piece => ({
  box: boxAround(x, y, radius * 1.04 + width + 1),
  paint: (context) => {
    paint(context);
    circle(context, x, y, radius * 1.04);
    strokeEdged(context, palette, ringColour(palette), width, width * 0.8);
  },
});
