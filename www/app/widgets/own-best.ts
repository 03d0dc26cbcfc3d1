import type { Progress, PuzzleSpec } from "../../generated/types";
import type { AppWords } from "../../words/app";

/** In how few moves the player has won a game for the fewest moves without help, if they have. */
export const fewestOwnMoves = ({ solved }: Progress, { tag }: PuzzleSpec): number | undefined =>
  solved.find((it) => it.tag === tag && !it.assisted)?.moves;

export function ownBest(t: AppWords, progress: Progress, puzzle: PuzzleSpec): string | undefined {
  const count = fewestOwnMoves(progress, puzzle);
  return count ? t("record.own", { count }) : undefined;
}
