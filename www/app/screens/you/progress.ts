/** Whether the player is getting better. */

import { find } from "../../../engine/catalog";
import type { Rating, Studies } from "../../../generated/types";
import { study } from "../../../play/study";
import type { APP_CATALOGUES } from "../../../words/app";
import { today } from "../../../words/dates";
import type { Messages } from "../../../words/messages";
import { State, type Visit } from "../../shell/screen";

export type ProgressWords = Messages<(typeof APP_CATALOGUES)[number] | "train">;

const DAYS = 14;
const DAY_MS = 86_400_000;

export class Progress extends State {
  /** The pegs left in each of the latest full games, the oldest first. */
  pegsLeft!: number[];
  rating!: Rating;
  studies!: Studies;
  /** The dates whose daily was solved on the day. */
  days!: string[];
  hasCoachFailed = false;
  /** Resolves once the coach has studied every round that waits. */
  studied: Promise<unknown> | undefined;

  constructor(
    visit: Visit,
    override readonly t: ProgressWords,
  ) {
    super(visit);
    this.refresh();
  }

  get streak(): number {
    return find("streak", { days: this.days, today: today() }).current;
  }

  get fortnight(): { day: number; isSolved: boolean }[] {
    return Array.from({ length: DAYS }, (_, index) => {
      const date = new Date(Date.parse(today()) - (DAYS - 1 - index) * DAY_MS);
      return { day: date.getUTCDate(), isSolved: this.days.includes(date.toJSON().slice(0, 10)) };
    });
  }

  /** Each kind of mistake by the id of its lesson, the commonest first. */
  get mistakes(): { id: string; count: number }[] {
    const { lessons } = this.studies;
    return [...new Set(lessons)]
      .map((id) => ({ id, count: lessons.filter((it) => it === id).length }))
      .sort((a, b) => b.count - a.count);
  }

  refresh(): void {
    const { records, visit } = this;
    this.pegsLeft = records.ask("trend", null);
    this.rating = records.ask("rating", null);
    this.days = records.ask("progress", null).onTheDay;
    const show = (studies: Studies): boolean => {
      [this.studies, this.hasCoachFailed] = [studies, false];
      visit.redraw();
      return true;
    };
    this.studied ??= study(records, visit.signal, show)
      .catch(() => ((this.hasCoachFailed = true), visit.redraw()))
      .finally(() => (this.studied = undefined));
  }
}
