/** A turned wooden disc, shaded pixel by pixel. */

import type { Layout } from "./layout";
import { blankCanvas, type Rgb } from "./palette";
import { clamp, mix, ramp, scatter } from "./shading";

/** Larger boards are scaled up from this, which the soft grain forgives. */
const MOST_PIXELS = 1200;
const STEPS = 2048;
const LAST = STEPS - 1;

function noise(at: number): number {
  const whole = Math.floor(at);
  return mix(scatter(whole), scatter(whole + 1), ramp(0, 1, at - whole)) - 0.5;
}

const tabulate = (length: number, value: (index: number) => number): Float32Array =>
  Float32Array.from({ length }, (_, index) => value(index));

/** Growth rings darken slowly and end sharply, over broad bands and fine fibres. */
function ringAt(index: number): number {
  const year = index / 58 + noise(index / 130) * 1.5;
  const season = year - Math.floor(year);
  const late = season ** 3 * (1 - ramp(0.86, 1, season));
  return noise(index / 210) * 0.13 + noise(index / 5) * 0.045 - late * 0.2 + 0.03;
}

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

export function paintWood(layout: Layout, pixels: number, colour: Rgb): HTMLCanvasElement {
  const size = Math.min(pixels, MOST_PIXELS);
  const field = layout.fieldRadius / layout.radius;
  const across = (index: number): number => (index / LAST - field) / (1 - field);
  const slopes = tabulate(STEPS, (index) => slopeAt(across(index)));
  const shades = tabulate(STEPS, (index) => shadeAt(across(index)) - (index / LAST) ** 3 * 0.07);
  const rings = tabulate(STEPS, ringAt);
  const pores = tabulate(STEPS, (index) => Math.max(noise(index / 26) - 0.2, 0));
  const sway = tabulate(
    size,
    (x) => noise((x / size) * 3.1 + 7) * 0.07 + noise((x / size) * 9) * 0.008,
  );
  const twist = tabulate(size, (x) => noise((x / size) * 2.3 + 40) * 0.05);

  const context = blankCanvas(size);
  const image = context.createImageData(size, size);
  const { data } = image;
  const [red, green, blue] = colour;
  const half = size / 2;
  for (let row = 0; row < size; row++) {
    const y = (row + 0.5 - half) / half;
    const drift = noise(y * 2.4 + 20) * 4;
    const span = Math.min(Math.sqrt(1 - y * y) * half + 1, half);
    for (let column = Math.floor(half - span); column < half + span; column++) {
      const x = (column + 0.5 - half) / half;
      const radius = Math.sqrt(x * x + y * y);
      const step = (clamp(radius) * LAST) | 0;
      // A plank cuts the trunk's rings at a slant, which draws them as nested arches.
      const off = y + x * 0.16 + 0.12 + (sway[column] ?? 0) + (twist[column] ?? 0) * drift;
      const depth = 0.3 + x * 0.17;
      const ring = (Math.sqrt(off * off + depth * depth) * 1350) | 0;
      const fibre = ((off + 2) * 430) | 0;
      const pore = pores[(((x * 330) | 0) + fibre * fibre * 37) & LAST] ?? 0;
      const grain = (rings[ring & LAST] ?? 0) - pore * 0.2;
      const toLight = -(x * 0.55 + y * 0.83);
      const facing = ((slopes[step] ?? 0) * toLight) / (radius + 1e-6);
      const light = (shades[step] ?? 0) + facing * 0.3 + toLight * 0.075;
      const gleam = facing > 0.5 ? (facing - 0.5) ** 2 * 130 : 0;
      const at = (row * size + column) * 4;
      // Shadows in wood turn warm, so blue falls away fastest.
      data[at] = red * (light + grain * 0.7) + gleam;
      data[at + 1] = green * (light * 1.2 - 0.2 + grain * 0.95) + gleam;
      data[at + 2] = blue * (light * 1.3 - 0.3 + grain * 1.2) + gleam;
      data[at + 3] = clamp((1 - radius) * half + 0.5) * 255;
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
