/** What play, review and lessons have in common: commands go in, and view models come out. */

import type { Marks, Picture } from "../board/picture";
import type { Snapshot, Step } from "../generated/types";
import { loadFault } from "../words/errors";
import type { Words } from "../words/messages";
import { complaintAbout, holeLabel, movableText } from "../words/round";

export interface Action {
  label: string;
  run: () => void;
  /** The natural next step. */
  primary?: boolean;
  /** Makes it a link. */
  href?: string;
}

export interface Tool extends Action {
  /** Keys find a tool by this. */
  id: string;
  icon?: string;
  /** Only its icon is shown. */
  wordless?: boolean;
  hidden?: boolean;
  disabled?: boolean;
  /** For a tool that shows and hides a panel. */
  expanded?: boolean;
}

export interface Message {
  /** In bold, above the text. */
  title?: string;
  text: string;
  actions?: Action[];
  /** Something is wrong, as opposed to advice. */
  problem?: boolean;
}

export interface Question {
  title: string;
  text: string;
  refusal: string;
  consent: Action;
}

export interface ViewModel {
  picture: Picture;
  labels: { name: string; keys: string; hole: (hole: string) => string };
  /** The pegs that can move, in words. */
  movable: () => string;
  tools: Tool[];
  message: Message;
}

export type Cue = "select" | "jump" | "undo" | "refuse" | "won" | "lost";

/** What an update does once, such as a sound. The view model is what stays on show. */
export interface News {
  /** Spoken in place of whatever was said before. */
  said?: string;
  /** Spoken after it. */
  alsoSaid?: string[];
  cue?: Cue;
  /** The peg that would not move. */
  nudge?: string;
  celebrate?: boolean;
  question?: Question;
  /** Where the focus should go, if it is in the game. */
  focus?: "board" | "main";
  steps?: Step[];
  /** The player has pressed Hint or Review, which a subscriber carries out. */
  request?: "hint" | "review";
}

export type Listener<Model> = (model: Model, news: News) => void;

export abstract class Controller<Model extends ViewModel = ViewModel> {
  readonly #listeners = new Set<Listener<Model>>();
  /** A subscriber may send a command. Its update waits here, so that all hear updates in order. */
  readonly #queue: [Model, News][] = [];

  abstract get model(): Model;
  abstract tap(hole: string): void;
  abstract select(hole: string | null): void;

  /** Handles the Escape key, and returns whether it did anything. */
  escape(): boolean {
    const isHolding = Boolean(this.model.picture.selected);
    if (isHolding) this.select(null);
    return isHolding;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener<Model>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected publish(news: News = {}): void {
    if (this.#queue.push([this.model, news]) > 1) return;
    try {
      for (const update of this.#queue) for (const listener of this.#listeners) listener(...update);
    } finally {
      this.#queue.length = 0;
    }
  }
}

/** The part of a view model that shows a position. */
export function boardModel(
  t: Words,
  snapshot: Snapshot,
  marks: Marks,
  { locked = false, series = "round" } = {},
): Pick<ViewModel, "picture" | "labels" | "movable"> {
  const { geometry, marbles, setup, state } = snapshot;
  return {
    picture: {
      geometry,
      marbles,
      marks,
      target: state.target,
      selected: state.selected,
      jumps: locked ? [] : state.legal,
      series: [series, setup.empty, setup.pegs].join(),
    },
    labels: {
      name: t("board.name"),
      keys: t("board.keys"),
      hole: (hole) => holeLabel(t, snapshot, marks, hole),
    },
    movable: () => movableText(t, snapshot),
  };
}

/** Whether a step has left another position on the board. */
export const hasMoved = ({ effect }: Step): boolean =>
  effect === "jumped" || effect === "undone" || effect === "loaded";

/** An answer quicker than this needs no "Thinking…". */
export const PATIENCE_MS = 200;

/** Says what could not be loaded and why, and offers to try again. */
export const failure = (
  t: Words,
  error: unknown,
  run: () => void,
  key: "coach.failed" | "load.failed" = "coach.failed",
): Message => ({
  text: t(key, { cause: loadFault(t, error) }),
  problem: true,
  actions: [{ label: t("load.retry"), run }],
});

/** The sound and the animation for a step. A lesson passes a `status` of its own. */
export function reactionTo(
  t: Words,
  step: Step,
  before: Snapshot,
  status = step.snapshot.state.status,
): News {
  const { effect, snapshot } = step;
  const cues = {
    selected: "select",
    undone: "undo",
    jumped: status === "playing" ? "jump" : status,
  } as const;
  return {
    cue: typeof effect === "object" ? "refuse" : cues[effect as keyof typeof cues],
    nudge: complaintAbout(t, step) && (snapshot.state.selected ?? before.state.selected ?? ""),
    celebrate: effect === "jumped" && status === "won",
  };
}
