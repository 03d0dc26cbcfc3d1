/** Colours come from CSS, so that a page themes the canvas like anything else. */

import { h } from "../ui/dom";
import { type Material, MATERIALS } from "./materials";

export type Rgb = [number, number, number];

export interface Palette {
  board: Rgb;
  marble: Rgb;
  shade: Rgb;
  gleam: Rgb;
  dot: Rgb;
  accent: Rgb;
  warning: Rgb;
  /** Without one, the board and the marbles are flat shapes. */
  material: Material | undefined;
  /** Forced colours are on, so no other colour may be used. */
  forced: boolean;
}

const NAMES = ["board", "marble", "shade", "gleam", "dot", "accent", "warning"] as const;

export const css = ([red, green, blue]: Rgb, alpha = 1): string =>
  `rgba(${red},${green},${blue},${alpha})`;

export const isDark = ([red, green, blue]: Rgb): boolean => red * 3 + green * 6 + blue < 980;

export function blankCanvas(size: number): CanvasRenderingContext2D {
  const context = h("canvas", { width: size, height: size }).getContext("2d");
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

/** iOS 16 caps the memory of all canvases, and counts dropped ones until it collects them. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

/** Painting a pixel turns any CSS colour syntax into plain numbers. */
function toRgb(colour: string): Rgb {
  const plain = /^rgba?\((\d+), (\d+), (\d+)/.exec(colour);
  if (plain) return [Number(plain[1]), Number(plain[2]), Number(plain[3])];
  const context = blankCanvas(1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

/** An invisible element for each colour, whose CSS transition fires an event on each change. */
export class Swatches {
  readonly root = h(
    "div",
    { class: "swatches" },
    ...NAMES.map((name) => h("i", { class: `swatch-${name}` })),
  );

  constructor(onChange: () => void) {
    this.root.addEventListener("transitionend", onChange);
  }

  read(): Palette {
    const colours = [...this.root.children].map((it) => toRgb(getComputedStyle(it).color));
    const named = Object.fromEntries(NAMES.map((name, index) => [name, colours[index]]));
    const forced = matchMedia("(forced-colors: active)").matches;
    const name = getComputedStyle(this.root).getPropertyValue("--material").trim();
    return { ...named, material: forced ? undefined : MATERIALS[name], forced } as Palette;
  }
}
