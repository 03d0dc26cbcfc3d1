/** What a daily puzzle has to do with the player's streak. */

import { find } from "../engine/catalog";
import { dailyTag } from "../engine/tags";
import type { Progress } from "../generated/types";
import { today } from "../words/dates";
import type { Messages } from "../words/messages";

/** The current streak, if it leads up to this date. Yesterday's daily may be won after midnight. */
export function streakUpTo(date: string, { onTheDay: days }: Progress): number {
  const isLatest = date === today() || date === [...days].sort().at(-1);
  return isLatest ? find("streak", { days, today: today() }).current : 0;
}

/** The streak, or why solving this date's daily did not add to it. */
export function streakText(
  t: Messages<"puzzles">,
  date: string,
  progress: Progress,
): string | undefined {
  const isSolved = progress.solved.some(({ tag }) => tag === dailyTag(date));
  if (isSolved && !progress.onTheDay.includes(date)) return t("daily.late");
  const count = streakUpTo(date, progress);
  return count > 0 ? t("daily.inARow", { count }) : undefined;
}
