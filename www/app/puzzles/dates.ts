import type { Solved } from "../../generated/types";
import { localDate } from "../../ui/messages";

export const today = (): string => localDate(new Date());

/** For display only. A key such as `2026-12-25` parses as midnight UTC, so it is shown in UTC. */
export const dateText = (
  language: string,
  date: string,
  options: Intl.DateTimeFormatOptions,
): string => new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" });

/** The date of a daily puzzle that was solved on its own day. Only those make a streak. */
export function dateIfOnTime({ tag, solvedAt }: Solved): string | undefined {
  const moment = new Date(solvedAt);
  // A hand-edited backup may hold a moment that has no date.
  const date = moment.getFullYear() < 9999 ? localDate(moment) : undefined;
  return tag === `daily:${date ?? ""}` ? date : undefined;
}
