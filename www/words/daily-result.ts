import { dateOf } from "../engine/tags";
import type { PuzzleSpec } from "../generated/types";
import type { Messages } from "./messages";

export interface DailyResult {
  /** The game's own. */
  name: string;
  puzzle: PuzzleSpec;
  moves: number;
  assisted: boolean;
  streak: number;
}

/** What a player pastes in a chat. It counts moves, and names no hole. */
export function dailyResultText(
  t: Messages<"element" | "puzzles">,
  { name, puzzle, moves, assisted, streak }: DailyResult,
  address?: string,
): string {
  const withinPar = Math.min(moves, puzzle.par);
  const figures = [
    t("result.moves", { count: moves }),
    t("par", { count: puzzle.par }),
    assisted && t("result.assisted"),
    streak > 1 && `🔥 ${t("daily.inARow", { count: streak })}`,
  ];
  const marbles = "🟢".repeat(withinPar) + "🟡".repeat(moves - withinPar);
  const line = `${name} ${dateOf(puzzle)} ${marbles} ${figures.filter(Boolean).join(" · ")}`;
  return address ? `${line}\n${address}` : line;
}
