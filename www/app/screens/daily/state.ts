/** `#/daily` and `#/daily/<date>/result`: a day's puzzle and result, the streak and the archive. */

import { find } from "../../../engine/catalog";
import { dailyTag, dateOf } from "../../../engine/tags";
import type { Progress, Solved, Streak } from "../../../generated/types";
import { streakUpTo } from "../../../play/streak";
import { dailyResultText } from "../../../words/daily-result";
import { today } from "../../../words/dates";
import { type Screen, State, type Visit } from "../../shell/screen";
import { openingAt } from "../../widgets/daily";
import { linkUrl, type Offer } from "../../widgets/links";
import { resultOfRow, resultOffer } from "../../widgets/sharing";

const monthOf = (date: string): string => date.slice(0, 7);

export class Daily extends State implements Screen {
  readonly title = this.t("daily");
  readonly puzzle = find("daily", this.visit.path[0] ?? today());
  readonly date = dateOf(this.puzzle);
  /** Every date that has had a puzzle, from today back. */
  archive: string[] = [];
  progress!: Progress;
  streak!: Streak;
  /** The month that the calendar shows, such as `2026-12`. */
  month = monthOf(this.date);
  hasRanking = false;
  #solved = new Map<string, Solved>();

  constructor(visit: Visit) {
    super(visit);
    // A date whose puzzle does not open has no result either.
    openingAt(this.t, `#/daily/${this.date}`);
    this.refresh();
    void visit.app.leaderboard.then((address) => {
      this.hasRanking = Boolean(address);
      visit.redraw();
    });
  }

  get result(): Offer | undefined {
    const { t, puzzle, date } = this;
    const solved = this.solvedOn(date);
    if (!solved) return undefined;
    const rounds = this.records.ask("history", { tag: solved.tag });
    const best = rounds.find(
      (it) => it.won && it.moves === solved.moves && it.table.assisted === solved.assisted,
    );
    if (best) return resultOffer(t, this.records, resultOfRow(best));
    // Its jumps are no longer kept, so there is only the puzzle to pass on.
    const streak = streakUpTo(date, this.progress);
    const result = { ...solved, name: t("name"), puzzle, streak };
    const text = dailyResultText(t, result, linkUrl({ daily: date }));
    return { title: t("daily.result"), about: t("share.safe"), text };
  }

  get datesInMonth(): string[] {
    const dateAt = (index: number): string => `${this.month}-${`${index + 1}`.padStart(2, "0")}`;
    const dates = Array.from({ length: 31 }, (_, index) => dateAt(index));
    return dates.filter((date) => new Date(date).toJSON()?.startsWith(date));
  }

  solvedOn(date: string): Solved | undefined {
    return this.#solved.get(dailyTag(date));
  }

  /** The month that lies `step` months on from the month on show, if the archive has it. */
  monthAfter(step: number): string | undefined {
    const months = [...new Set(this.archive.map(monthOf))];
    return months[months.indexOf(this.month) - step];
  }

  turn(step: number): void {
    this.month = this.monthAfter(step) ?? this.month;
    this.visit.redraw();
  }

  refresh(): void {
    const now = today();
    // Today's screen, left open overnight, moves on to the new day.
    if (this.date === this.archive[0] && this.date !== now) this.app.router.replace("#/daily");
    this.archive = find("archive", now);
    this.progress = this.records.ask("progress", null);
    this.#solved = new Map(this.progress.solved.map((it) => [it.tag, it]));
    this.streak = find("streak", { days: this.progress.onTheDay, today: now });
  }
}
