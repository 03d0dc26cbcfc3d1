/** What the parts around a round share: its options, and the notes that they put under the board. */

import type { Marks } from "../board/picture";
import type { Ending, RoundSpec, Snapshot } from "../generated/types";
import type { Words } from "../words/messages";
import type { Message, Tool } from "./controller";

/** The owners of notes, by rank. The first that has a note replaces the usual lines. */
export const REMARKS = ["tap", "loader", "demonstration", "coach", "app"] as const;
/** These owners' notes are shown as well, so that nothing hides them. */
export const FAULTS = ["attributes", "storage", "refusal"] as const;

/**
 * The leaderboard's text goes in the banner, and its actions under the board.
 * The standing, a result's rank on this device, follows the round's figures.
 * The consent says that results will be sent, and shows during a round that a leaderboard ranks.
 */
export type Owner =
  (typeof REMARKS)[number] | (typeof FAULTS)[number] | "leaderboard" | "standing" | "consent";

export interface Banner {
  ending: Ending;
  /** A small line above the title. */
  lead?: string;
  title: string;
  detail: string;
  rank?: string;
}

export interface Note extends Message {
  /** After a round, what the banner says instead. The app's and the standing's are read. */
  banner?: Partial<Banner>;
  /** After a round, the button that shares it. The app's comes before the standing's. */
  share?: Omit<Tool, "id">;
  /** What a screen reader announces in place of the text. */
  said?: string;
  marks?: Marks;
  /** What to know before pressing one of the leaderboard's actions. It stands beside them. */
  caveat?: string;
  /** A screen reader does not announce it. */
  quiet?: boolean;
}

export const CONTROLS = ["status", "goal", "undo", "restart", "hint", "review"] as const;
export type Control = (typeof CONTROLS)[number];

/** The attributes of a board whose goal is part of what was opened. */
export const WITHOUT_GOAL_PICKER = { controls: CONTROLS.filter((it) => it !== "goal").join(" ") };

/** Whether there is a status bar above the board. The result's banner takes its place. */
export const hasTop = (controls: Control[]): boolean =>
  controls.includes("status") || controls.includes("goal");

export interface RoundOptions {
  t: Words;
  controls: Control[];
  coach: boolean;
  /** Results are kept, so a rank on this device means something. */
  ranked: boolean;
  /** The page has set a par, which hints then keep to. */
  solution?: string;
}

export const playedRound = ({ setup, state }: Snapshot): RoundSpec => ({
  setup,
  jumps: state.history,
});

/** Puzzles, dailies and games for the fewest moves are the rounds that have a tag. */
export const hasPar = ({ tag }: { tag?: string | null }): boolean => Boolean(tag);
