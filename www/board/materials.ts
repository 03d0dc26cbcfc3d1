/** What a board can be turned from: the figure in its surface, and how it takes the light. */

import { mix, noise, ramp, scatter, tabulate } from "./shading";

/** How much lighter than average a pixel is. `x` and `y` run from -1 to 1. */
type Figure = (x: number, y: number, column: number, row: number) => number;

export interface Material {
  /** For a disc that is `size` pixels wide. It is asked for every pixel, so it works from tables. */
  figure: (size: number) => Figure;
  /** How much faster than red its green and blue fall away in shadow. */
  warmth: number;
  /** The strength of its shadows. Light spreads inside a translucent stone, and softens them. */
  relief: number;
  /** The strength of the highlight on the rim. */
  polish: number;
  /** How far its marbles' tints differ. */
  variety: number;
}

const STEPS = 2048;
const LAST = STEPS - 1;

/** Growth rings darken slowly and end sharply, over broad bands and fine fibres. */
function ringAt(index: number): number {
  const year = index / 58 + noise(index / 130) * 1.5;
  const season = year - Math.floor(year);
  const late = season ** 3 * (1 - ramp(0.86, 1, season));
  return noise(index / 210) * 0.13 + noise(index / 5) * 0.045 - late * 0.2 + 0.03;
}

function grain(size: number): Figure {
  const rings = tabulate(STEPS, ringAt);
  const pores = tabulate(STEPS, (index) => Math.max(noise(index / 26) - 0.2, 0));
  const sway = tabulate(
    size,
    (x) => noise((x / size) * 3.1 + 7) * 0.07 + noise((x / size) * 9) * 0.008,
  );
  const twist = tabulate(size, (x) => noise((x / size) * 2.3 + 40) * 0.05);
  const drift = tabulate(size, (y) => noise((y / size) * 4.8 + 17.6) * 4);
  return (x, y, column, row) => {
    // A plank cuts the trunk's rings at a slant, which draws them as nested arches.
    const bend = (sway[column] ?? 0) + (twist[column] ?? 0) * (drift[row] ?? 0);
    const off = y + x * 0.16 + 0.12 + bend;
    const depth = 0.3 + x * 0.17;
    const ring = (Math.sqrt(off * off + depth * depth) * 1350) | 0;
    const fibre = ((off + 2) * 430) | 0;
    const pore = pores[(((x * 330) | 0) + fibre * fibre * 37) & LAST] ?? 0;
    return (rings[ring & LAST] ?? 0) - pore * 0.2;
  };
}

/** Stone lies in beds, which `bedAt` shades. They slant across the disc, and buckle at every scale. */
const stone =
  (bedAt: (index: number) => number, speckle: number) =>
  (size: number): Figure => {
    const beds = tabulate(STEPS, bedAt);
    const folds = tabulate(STEPS * 4, (at) =>
      [530, 190, 67, 23, 9].reduce((sum, wave) => sum + noise(at / wave + wave) * wave, 0),
    );
    const fold = (at: number): number => folds[(at * 1000) | 0] ?? 0;
    return (x, y, column, row) => {
      const across = fold(x * 0.9 - y * 0.44 + 1.1) + fold(x * 0.3 - y * 0.95 + 3.2);
      const bed = x * 420 + y * 680 + across * 0.6 + fold(x * 0.95 + y * 0.3 + 5.3) * 0.4;
      return (beds[bed & LAST] ?? 0) + (scatter(row * size + column) - 0.5) * speckle;
    };
  };

/** Split slate rises in thin leaves, each with an edge that catches the light. */
function leafAt(index: number): number {
  const leaf = (index / 128 + noise(index / 170) * 1.6 + 9) % 1;
  const edge = (1 - ramp(0, 0.1, leaf)) * 0.15 - ramp(0.88, 1, leaf) * 0.17;
  return noise(index / 256) * 0.2 + noise(index / 16) * 0.05 + edge;
}

/** Thin veins, each in a cloud of its own colour. */
function veinAt(index: number): number {
  const away = Math.abs(noise(index / 128 + 3));
  const vein = (1 - ramp(0, 0.035, away)) * 0.17 + (1 - ramp(0, 0.25, away)) * 0.08;
  return 0.04 - vein * mix(0.7, 1.6, noise(index / 256)) + noise(index / 32) * 0.025;
}

export const MATERIALS: Record<string, Material | undefined> = {
  wood: { figure: grain, warmth: 1, relief: 1, polish: 130, variety: 0.3 },
  slate: { figure: stone(leafAt, 0.09), warmth: 0, relief: 1.1, polish: 170, variety: 0.04 },
  alabaster: { figure: stone(veinAt, 0.015), warmth: 0.35, relief: 0.5, polish: 30, variety: 0.2 },
};
