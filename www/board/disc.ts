/** A turned disc of wood or stone, shaded pixel by pixel. */

import type { Layout } from "./layout";
import type { Material } from "./materials";
import { blankCanvas, type Rgb } from "./palette";
import { clamp, mix, ramp, tabulate } from "./shading";

/** Larger boards are scaled up from this, which the soft grain forgives. */
const MOST_PIXELS = 1200;
const STEPS = 2048;
const LAST = STEPS - 1;

/** How steeply the lathe's profile falls outward, across the rim from 0 to 1. */
function slopeAt(across: number): number {
  if (across < -0.08) return 0;
  if (across < 0.09) return ramp(-0.08, 0.09, across) * 0.9;
  if (across < 0.83) return ((0.46 - across) / 0.37) * 0.9;
  if (across < 0.89) return mix(-0.9, 0, ramp(0.83, 0.89, across));
  return ((across - 0.89) / 0.11) ** 1.5 * 1.15;
}

function shadeAt(across: number): number {
  const groove = ramp(0.03, 0.2, across) * (1 - ramp(0.72, 0.87, across));
  const bead = ramp(0.8, 0.87, across) * (1 - ramp(0.88, 0.95, across));
  const lip = ramp(-0.14, -0.03, across) * (1 - ramp(-0.03, 0.06, across));
  return 1 - groove * 0.3 + bead * 0.1 + lip * 0.07 - ramp(0.93, 1, across) * 0.25;
}

export function paintDisc(
  layout: Layout,
  pixels: number,
  colour: Rgb,
  { figure, warmth, relief, polish }: Material,
): HTMLCanvasElement {
  const size = Math.min(pixels, MOST_PIXELS);
  const field = layout.fieldRadius / layout.radius;
  const across = (index: number): number => (index / LAST - field) / (1 - field);
  const slopes = tabulate(STEPS, (index) => slopeAt(across(index)));
  const shades = tabulate(STEPS, (index) => shadeAt(across(index)) - (index / LAST) ** 3 * 0.07);
  const figureAt = figure(size);

  const context = blankCanvas(size);
  const image = context.createImageData(size, size);
  const { data } = image;
  const [red, green, blue] = colour;
  const half = size / 2;
  for (let row = 0; row < size; row++) {
    const y = (row + 0.5 - half) / half;
    const span = Math.min(Math.sqrt(1 - y * y) * half + 1, half);
    for (let column = Math.floor(half - span); column < half + span; column++) {
      const x = (column + 0.5 - half) / half;
      const radius = Math.sqrt(x * x + y * y);
      const step = (clamp(radius) * LAST) | 0;
      const grain = figureAt(x, y, column, row);
      const toLight = -(x * 0.55 + y * 0.83);
      const facing = ((slopes[step] ?? 0) * toLight) / (radius + 1e-6);
      const light = 1 + ((shades[step] ?? 0) - 1 + facing * 0.3 + toLight * 0.075) * relief;
      const gleam = facing > 0.5 ? (facing - 0.5) ** 2 * polish : 0;
      const at = (row * size + column) * 4;
      const tone = light + grain * 0.7;
      const warming = (light - 1 + grain * 1.4) * warmth;
      data[at] = red * tone + gleam;
      data[at + 1] = green * (tone + warming * 0.2) + gleam;
      data[at + 2] = blue * (tone + warming * 0.32) + gleam;
      data[at + 3] = clamp((1 - radius) * half + 0.5) * 255;
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
