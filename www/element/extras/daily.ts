/** The embedded daily puzzle: its date, par and streak, and the result to share. */

import { find } from "../../engine/catalog";
import { openRecords, type Records } from "../../engine/records";
import { dateOf } from "../../engine/tags";
import type { NewRound, PuzzleSpec, Snapshot } from "../../generated/types";
import { parNotes } from "../../play/par";
import type { Solution } from "../../play/solution";
import { streakText, streakUpTo } from "../../play/streak";
import { pageAddress } from "../../ui/page-address";
import { shareOr } from "../../ui/share-sheet";
import { openResult } from "../../views/dialogs";
import { dailyResultText } from "../../words/daily-result";
import { dateText, today } from "../../words/dates";
import type { ExtraWords } from "../../words/extras";
import type { Game } from "../game";

/** A date begins first in this time zone, and a publisher may be there. */
const EASTMOST_MS = 14 * 3_600_000;

let latest: PuzzleSpec | undefined;

/** Working out the par takes a moment, so the last puzzle is kept. */
function puzzleOn(date: string): PuzzleSpec {
  return (latest = latest && dateOf(latest) === date ? latest : find("daily", date));
}

export function dailyRound(daily: string): NewRound {
  const { setup, tag } = puzzleOn(daily === "today" ? today() : daily);
  return { setup, tag, slot: "daily" };
}

/** A page left open overnight keeps its puzzle, so the round says which that is. */
export const dailyOf = ({ tag }: Snapshot): PuzzleSpec | undefined =>
  tag && dateOf({ tag }) ? puzzleOn(dateOf({ tag })) : undefined;

export function dailyFault(t: ExtraWords, puzzle: PuzzleSpec): string | undefined {
  const dates = find("archive", new Date(Date.now() + EASTMOST_MS).toISOString().slice(0, 10));
  const value = dateOf(puzzle);
  return dates.includes(value) ? undefined : t("daily.range", { value, first: dates.at(-1) ?? "" });
}

export function followDaily(
  game: Game,
  t: ExtraWords,
  puzzle: PuzzleSpec,
  solution: Solution | undefined,
  signal: AbortSignal,
): void {
  const { round, view } = game;
  const date = dateOf(puzzle);
  const title = dateText(t.language, date, { day: "numeric", month: "short" });
  let records: Records | undefined;
  const share = (): void => {
    const { moves, assisted } = round.snapshot.state;
    const streak = records ? streakUpTo(date, records.ask("progress", null)) : 0;
    const result = { name: t("name"), puzzle, moves, assisted, streak };
    const text = dailyResultText(t, result, pageAddress());
    void shareOr(text, () => openResult(view.root, t, text));
  };
  const afterWin = { label: t("share.send"), run: share, primary: true };
  const annotate = (): void =>
    round.annotate((snapshot) => {
      if (snapshot.tag !== puzzle.tag) return undefined;
      const isUnderWay = !snapshot.ending && snapshot.state.history.length > 0;
      const progress = isUnderWay ? undefined : records?.ask("progress", null);
      const remark = progress && streakText(t, date, progress);
      return parNotes(game, t, { par: puzzle.par, solution, title, remark, afterWin })(snapshot);
    });
  annotate();
  // Without storage there is no streak, and the puzzle plays as well if its records do not load.
  if (!round.options.ranked) return;
  openRecords(game.store).then(
    (opened) => {
      records = opened;
      if (!signal.aborted) annotate();
    },
    () => undefined,
  );
}
