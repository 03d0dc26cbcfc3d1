/** The canvas: keeps it sharp and in the page's colours, and draws only when asked to. */

import { h } from "../ui/dom";
import type { Layout } from "./layout";
import { Painter } from "./painter";
import { Swatches } from "./palette";

export class Surface {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  readonly swatches = new Swatches(() => this.#repaint());
  /** The side of the canvas in CSS pixels, or 0 while it is not displayed. */
  size = 0;
  readonly #onResize: () => void;
  readonly #draw: (now: number) => void;
  #painter: Painter | undefined;
  #paintedFor = "";
  #colours = "";
  #frame = 0;

  constructor(onResize: () => void, draw: (now: number) => void) {
    this.#onResize = onResize;
    this.#draw = draw;
  }

  /** Watches the page until `signal` aborts. */
  connect(signal: AbortSignal): void {
    let reported: number | undefined;
    const observer = new ResizeObserver(([entry]) => {
      const size = entry?.contentRect.width ?? 0;
      if (size === reported) return;
      reported = size;
      // Drawing can make WebKit settle on another size, which it reports to the page as an error.
      observer.disconnect();
      requestAnimationFrame(() => signal.aborted || observer.observe(this.canvas));
      this.#resize(size);
    });
    observer.observe(this.canvas);
    // Observers and animation frames do not run in a cross-origin iframe that is out of view.
    addEventListener("beforeprint", () => this.#resize(this.size || this.canvas.clientWidth), {
      signal,
    });
    const repaint = this.#repaint;
    const watchRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { once: true, signal });
      this.requestFrame();
    };
    watchRatio();
    this.canvas.addEventListener("contextrestored", repaint, { signal });
    // A phone may empty a hidden page's canvases without saying so.
    document.addEventListener("visibilitychange", repaint, { signal });
    matchMedia("(forced-colors: active)").addEventListener("change", repaint, { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#frame = this.size = 0;
      repaint();
    });
  }

  #resize(size: number): void {
    // A hidden board's swatches have no transitions, so its colours may have changed unheard.
    if (size && !this.size && JSON.stringify(this.swatches.read()) !== this.#colours)
      this.#repaint();
    this.size = size;
    this.#onResize();
    // Drawing now, not in the next frame, spares the eye a stretched picture.
    this.#drawNow();
  }

  readonly #repaint = (): void => {
    this.#painter?.release();
    this.#painter = undefined;
    this.requestFrame();
  };

  requestFrame(): void {
    if (!this.size) return;
    this.#frame ||= requestAnimationFrame(() => this.#drawNow());
  }

  #drawNow(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.size) this.#draw(performance.now());
  }

  /** The painter for this board at the present size and pixel ratio. */
  painter(board: string, layout: Layout, target: string): Painter | undefined {
    const pixels = Math.max(Math.round(this.size * devicePixelRatio), 1);
    const wanted = [board, target, pixels, layout.radius].join();
    if (!this.#painter || wanted !== this.#paintedFor) {
      this.#painter?.release();
      this.canvas.width = this.canvas.height = pixels;
      const context = this.canvas.getContext("2d");
      const palette = this.swatches.read();
      this.#painter = context ? new Painter(context, layout, target, palette) : undefined;
      this.#colours = JSON.stringify(palette);
      this.#paintedFor = wanted;
    }
    return this.#painter;
  }
}
