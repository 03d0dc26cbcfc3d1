/** Arithmetic that the board and the glass share. The light comes from the upper left. */

export const TURN = Math.PI * 2;

export const clamp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Rises smoothly from 0 at `low` to 1 at `high`. */
export function ramp(low: number, high: number, value: number): number {
  const share = clamp((value - low) / (high - low));
  return share * share * (3 - 2 * share);
}

/** A fixed number between 0 and 1 for each whole `seed`. */
export function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x9e3779b9, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) / 0x1000000;
}

/** Wanders smoothly between -0.5 and 0.5, and turns about once for each whole number. */
export function noise(at: number): number {
  const whole = Math.floor(at);
  return mix(scatter(whole), scatter(whole + 1), ramp(0, 1, at - whole)) - 0.5;
}

export const tabulate = (length: number, value: (index: number) => number): Float32Array =>
  Float32Array.from({ length }, (_, index) => value(index));

export function circle(
  context: CanvasPath & CanvasDrawPath,
  x: number,
  y: number,
  r: number,
): void {
  context.beginPath();
  context.arc(x, y, r, 0, TURN);
}
