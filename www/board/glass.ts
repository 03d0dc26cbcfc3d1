/** Sprites of glass marbles and of the shadow that one casts. */

import { blankCanvas, css, type Palette, type Rgb } from "./palette";
import { circle, clamp, mix, ramp, scatter, TURN } from "./shading";

const VARIANTS = 7;
/** The shadow sprite's radius, in marble radii. */
const SHADOW_REACH = 1.35;

export interface Glass {
  marbles: HTMLCanvasElement[];
  shadow: HTMLCanvasElement;
}

/** No two marbles of a real set are quite alike: each has its own tint and twist. */
function paintMarble(
  size: number,
  [red, green, blue]: Rgb,
  variant: number,
  variety: number,
): HTMLCanvasElement {
  const context = blankCanvas(size);
  const image = context.createImageData(size, size);
  const { data } = image;
  const tint = (variant / (VARIANTS - 1) - 0.5) * variety;
  const colour = [red * (1 - tint), green * (1 + tint), blue * (1 - tint * 0.15)];
  const angle = scatter(variant + 11) * TURN;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const half = size / 2;
  for (let at = 0; at < size * size; at++) {
    const x = ((at % size) + 0.5 - half) / half;
    const y = (Math.floor(at / size) + 0.5 - half) / half;
    const radius = Math.sqrt(x * x + y * y);
    if (radius > 1.02) continue;
    const z = Math.sqrt(clamp(1 - radius * radius));
    const near = (toX: number, toY: number): number => Math.sqrt((x - toX) ** 2 + (y - toY) ** 2);

    // Light enters at the upper left and gathers on the far side.
    const gathered = 1 - ramp(0, 0.95, near(0.3, 0.46));
    const body = (0.42 + z * 0.3 + gathered * 0.72) * mix(0.5, 1, ramp(0, 0.5, z));
    const [along, aside] = [x * cos + y * sin, y * cos - x * sin];
    const ribbon =
      (aside - Math.sin(along * 3.4) * 0.24) / (clamp(0.8 - along * along) * 0.3 + 1e-3);
    const swirl = (1 - ramp(0.55, 1, Math.abs(ribbon))) * (0.6 + ribbon * 0.4) * z;
    const glow = gathered ** 3 * 0.3 + swirl * 0.3;

    const [tangent, radial] = [
      (x + 0.33) * 0.82 - (y + 0.47) * 0.57,
      (x + 0.33) * 0.57 + (y + 0.47) * 0.82,
    ];
    const glint = 1 - ramp(0.1, 0.17, Math.sqrt((tangent * 0.62) ** 2 + radial ** 2));
    const sky = (1 - ramp(0, 0.62, near(-0.26, -0.42))) * 0.26;
    const bounce =
      ramp(0.8, 0.95, radius) * (1 - ramp(0.95, 1, radius)) * clamp(x * 0.4 + y * 0.8) * 0.26;
    const white = clamp(glint * 0.92 + sky + bounce);
    colour.forEach((channel, index) => {
      const lit = Math.min(channel * body + glow * (130 + channel * 0.7), 255);
      data[at * 4 + index] = mix(lit, 255, white);
    });
    data[at * 4 + 3] = clamp((1 - radius) * half + 0.3) * 255;
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function paintShadow(size: number, { marble, shade }: Palette): HTMLCanvasElement {
  const context = blankCanvas(size);
  context.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
  const spot = (
    x: number,
    y: number,
    core: number,
    edge: number,
    colour: Rgb,
    alpha: number,
  ): void => {
    const fade = context.createRadialGradient(x, y, core, x, y, edge);
    fade.addColorStop(0, css(colour, alpha));
    fade.addColorStop(0.55, css(colour, alpha * 0.3));
    fade.addColorStop(1, css(colour, 0));
    context.fillStyle = fade;
    context.fillRect(-1, -1, 2, 2);
  };
  spot(0, 0, 0.5, 1, shade, 0.62);
  spot(0.29, 0.44, 0.055, 0.38, marble, 0.5);
  return context.canvas;
}

export function paintGlass(diameterPx: number, palette: Palette): Glass {
  const { marble, material } = palette;
  const size = Math.max(Math.round(diameterPx), 2);
  if (!material) {
    const disc = blankCanvas(size);
    disc.fillStyle = css(marble);
    circle(disc, size / 2, size / 2, size * 0.47);
    disc.fill();
    return { marbles: [disc.canvas], shadow: blankCanvas(1).canvas };
  }
  return {
    marbles: Array.from({ length: VARIANTS }, (_, variant) =>
      paintMarble(size, marble, variant, material.variety),
    ),
    shadow: paintShadow(Math.round(size * SHADOW_REACH), palette),
  };
}
