/** Whether a puzzle can be won, how, and how hard that is. */

import { startToken } from "../engine/boards";
import { find } from "../engine/catalog";
import { askCoach } from "../engine/coach";
import { LEVELS } from "../engine/generate";
import type { Difficulty, SetupSpec } from "../generated/types";
import { endOf } from "./picture";

export interface Answer {
  /** One chain for each move, such as `d2-d4, f3-d3-b3`. */
  text: string;
  par: number;
  /** Whether no solution is shorter. */
  exact: boolean;
}

/** Without an answer, it says whether there is proved to be none. */
export type Verdict = Answer | "impossible" | "unknown";

export function answerOf(setup: SetupSpec, jumps: string[], exact: boolean): Answer {
  const { chains, moves } = find("position", { setup, jumps });
  return { text: chains, par: moves, exact };
}

/** The answer is a perfect game wherever there is one, since that wins under every goal. */
export async function judge(setup: SetupSpec, signal?: AbortSignal): Promise<Verdict> {
  const round = { setup, jumps: [] };
  // A round that is over before it begins is no puzzle.
  if (find("position", round).over) return "impossible";
  const shortest = await askCoach("shortest", round, signal);
  if (shortest) return answerOf(setup, shortest.jumps, shortest.exact);
  const { winnable, line } = await askCoach("hint", round, signal);
  if (winnable) return answerOf(setup, line, false);
  return winnable === false ? "impossible" : "unknown";
}

/** How hard a perfect game is. `null` if none is known. */
export async function difficultyOf(
  setup: SetupSpec,
  { text }: Answer,
  signal?: AbortSignal,
): Promise<Difficulty | null> {
  const isPerfect = endOf(setup, text).state.perfect;
  const found = isPerfect ? await askCoach("difficulty", { setup, jumps: [] }, signal) : null;
  if (!found || found.exact) return found;
  // The catalog has the exact level of its own puzzles, however large.
  const token = startToken({ ...setup, goal: "hard" });
  const named = [...find("chapter", "figures"), ...find("chapter", "ladder")];
  const level = LEVELS[named.find((it) => startToken(it.setup) === token)?.level ?? -1];
  return level ? { ...found, level, exact: true } : found;
}
