/** The board on screen. It shows what it is given, and reports which holes were chosen. */

import type { Snapshot } from "../generated/types";
import { h } from "../ui/dom";
import { Holes } from "./holes";
import { cheapest, distance, layOut, type Layout, type Point } from "./layout";
import type { Marks } from "./marks";
import { Motion } from "./motion";
import { type Gestures, watchPointer } from "./pointer";
import { Surface } from "./surface";

export interface BoardListener extends Pick<Gestures, "tap"> {
  select(hole: string | null): void;
  /** The board gained or lost its place on the screen. */
  displayed(displayed: boolean): void;
}

export interface Scene {
  snapshot: Snapshot;
  marks: Marks;
  /** Without it, the holes' buttons stay as they are. */
  label?: (hole: string) => string;
  /** The position is only on show. */
  locked?: boolean;
}

/** How near a dropped marble must be to a landing hole, in pitches. */
const CATCH = 0.85;

/** The two holes in a jump's name. */
export function ends(jump: string): { from: string; to: string } {
  const [from = "", to = ""] = jump.split("-");
  return { from, to };
}

export const landings = ({ state }: Snapshot, hole: string | null): string[] =>
  state.legal.filter((jump) => jump.startsWith(`${hole}-`)).map((jump) => ends(jump).to);

const startOf = ({ setup }: Snapshot): string => [setup.board, setup.empty, setup.pegs].join();

export class BoardView {
  readonly holes = new Holes();
  readonly root: HTMLElement;
  readonly #listener: BoardListener;
  readonly #surface: Surface;
  readonly #motion = new Motion();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #scene: Scene | undefined;
  #layout: Layout | undefined;
  #held: Point | null = null;

  constructor(listener: BoardListener) {
    this.#listener = listener;
    this.#surface = new Surface(
      () => {
        this.#arrange();
        listener.displayed(this.#surface.size > 0);
      },
      (now) => {
        this.#draw(now);
      },
    );
    const { canvas, swatches } = this.#surface;
    this.root = h("div", { class: "board", part: "board" }, canvas, this.holes.root, swatches.root);
  }

  connect(signal: AbortSignal): void {
    this.#surface.connect(signal);
    watchPointer(
      this.holes.root,
      {
        canDrag: (hole) => this.#movable().includes(hole),
        tap: (hole, pressed) => {
          if (!this.#scene?.locked) this.#listener.tap(hole, pressed);
        },
        drag: (hole, event) => {
          this.#drag(hole, event);
        },
        drop: (hole, event) => {
          this.#drop(hole, event);
        },
      },
      signal,
    );
  }

  show(scene: Scene): void {
    const before = this.#scene;
    const { snapshot, marks } = scene;
    this.#scene = scene;
    if (before?.snapshot.state.board !== snapshot.state.board) this.#arrange();
    if (before?.snapshot !== snapshot || before.marks !== marks)
      this.#place(before !== undefined && startOf(before.snapshot) === startOf(snapshot));
    if (scene.label) this.holes.describe(scene.label, this.#movable());
  }

  nudge(hole: string): void {
    const marbles = this.#scene?.snapshot.marbles ?? [];
    if (!this.#reducedMotion.matches)
      this.#motion.nudge(marbles.findIndex((it) => "hole" in it && it.hole === hole));
    this.#surface.requestFrame();
  }

  celebrate(): void {
    if (!this.#reducedMotion.matches) this.#motion.celebrate();
    this.#surface.requestFrame();
  }

  #movable(): string[] {
    const scene = this.#scene;
    return scene && !scene.locked ? scene.snapshot.state.legal.map((jump) => ends(jump).from) : [];
  }

  #arrange(): void {
    if (!this.#scene) return;
    const { state, points } = this.#scene.snapshot;
    this.#layout = layOut(
      state.holes,
      points,
      this.#surface.size || this.#surface.canvas.clientWidth,
    );
    this.holes.arrange(this.#layout, state.target);
    this.#place(false);
  }

  #place(animate: boolean): void {
    if (!this.#scene || !this.#layout) return;
    const { marbles, state } = this.#scene.snapshot;
    this.#motion.place(
      marbles,
      this.#layout,
      state.selected,
      this.#held,
      animate && !this.#reducedMotion.matches,
    );
    this.#surface.requestFrame();
  }

  #draw(now: number): void {
    if (!this.#scene || !this.#layout) return;
    const { snapshot, marks } = this.#scene;
    const { board, target, selected } = snapshot.state;
    const dots = landings(snapshot, selected).map((hole) => ({
      hole,
      keeps: marks.keeps?.[[selected, hole].join("-")] ?? null,
    }));
    this.#surface.painter(board, this.#layout, target)?.paint(this.#motion.poses(now), marks, dots);
    if (this.#motion.moving) this.#surface.requestFrame();
  }

  /** Measured afresh each time, since the page may have moved or scaled the board. */
  #pointOf({ clientX, clientY }: PointerEvent, { radius }: Layout): Point {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const x = (((clientX - left) / width) * 2 - 1) * radius;
    const y = (((clientY - top) / height) * 2 - 1) * radius;
    const inside = Math.min((radius - 0.6) / Math.hypot(x, y), 1);
    return { x: x * inside, y: y * inside };
  }

  #drag(hole: string, event: PointerEvent): void {
    if (!this.#layout || !this.#movable().includes(hole)) return;
    this.#held = this.#pointOf(event, this.#layout);
    if (this.#scene?.snapshot.state.selected !== hole) this.#listener.select(hole);
    this.#place(true);
  }

  #drop(hole: string, event?: PointerEvent): void {
    const [layout, snapshot, held] = [this.#layout, this.#scene?.snapshot, this.#held];
    this.#held = null;
    if (event && held && layout && snapshot?.state.selected === hole) {
      const open = landings(snapshot, hole);
      const nearest = cheapest(layout, (at, name) => {
        const away = distance(at, held);
        return open.includes(name) && away < CATCH ? 0 : away < 0.6 ? away + 1 : Infinity;
      });
      // A marble put back where it was stays selected, like one that was tapped.
      if (nearest && !snapshot.state.pegs.includes(nearest))
        this.#listener.tap(nearest, event.isTrusted);
      else if (nearest !== hole) this.#listener.select(null);
    } else if (snapshot?.state.selected === hole) {
      this.#listener.select(null);
    }
    this.#place(true);
  }
}
