/** What several screens must know about the daily puzzle. */

import { find } from "../../engine/catalog";
import { dailyTag } from "../../engine/tags";
import type { Opening, RoundSpec, Subject } from "../../generated/types";
import type { AppWords } from "../../words/app";
import { dateText, today } from "../../words/dates";
import { Unavailable, type Visit } from "../shell/screen";

export const longDate = (t: AppWords, date: string): string =>
  dateText(t.language, date, { dateStyle: "long" });

export function untilNextDaily(t: AppWords): string {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60 });
}

/** Whether today's daily is solved, and the streak, where there is something to say. */
export const dailyFacts = (t: AppWords, daily: { isDone: boolean; streak: number }): string[] => [
  ...(daily.isDone ? [t("home.done")] : []),
  ...(daily.streak > 0 ? [t("home.streak", { count: daily.streak })] : []),
];

type Open = Exclude<Subject, { kind: "notYet" | "tooOld" }>;

/** What an address opens. Throws if that is a daily whose date has no puzzle by now. */
export function openingAt(t: AppWords, address: string): Opening & { subject: Open } {
  const { subject, ...rest } = find("opening", { address, today: today() });
  if (subject.kind !== "notYet" && subject.kind !== "tooOld") return { subject, ...rest };
  const reason = t(`daily.${subject.kind}`, { date: longDate(t, subject.date) });
  const actions = [
    { label: t("daily.today"), href: `#/daily/${today()}`, primary: true },
    { label: t("menu.resume"), href: "#/" },
  ];
  throw new Unavailable(reason, { actions });
}

/** Throws a warning before the replay of a daily that the player has not solved. */
export async function warnOfSpoiler(
  { app, t, kept }: Visit,
  { setup, jumps }: RoundSpec,
): Promise<void> {
  const date = jumps.length > 0 && !kept.warned && find("dailyDate", { setup, today: today() });
  if (!date) return;
  const records = await app.records();
  const tag = dailyTag(date);
  const isSolved = records.ask("progress", null).solved.some((it) => it.tag === tag);
  const isOwn = records.ask("history", { tag }).some((it) => it.jumps.join() === jumps.join());
  if (isSolved || isOwn) return;
  const watch = (): void => {
    records.ask("watched", tag);
    kept.warned = true;
    app.router.reopen();
  };
  const actions = [
    { label: t("spoiler.play"), href: `#/daily/${date}`, primary: true },
    { label: t("spoiler.watch"), run: watch },
  ];
  const screen = { title: t("link.replay"), parent: "#/daily", actions };
  throw new Unavailable(t("spoiler", { date: longDate(t, date) }), screen);
}
