import type { PuzzleSpec, Solved } from "../../generated/types";
import { localDate } from "../../ui/messages";

export const today = (): string => localDate(new Date());

export const dailyTag = (date: string): string => `daily:${date}`;

/** A daily puzzle's date. Any other puzzle has none. */
export const dateOf = ({ tag }: PuzzleSpec): string => tag.split(dailyTag(""))[1] ?? "";

/** For display only. A key such as `2026-12-25` parses as midnight UTC, so it is shown in UTC. */
export const dateText = (
  language: string,
  date: string,
  options: Intl.DateTimeFormatOptions,
): string => new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" });

/** A solved tag with this device's date for it. A hand-edited backup may hold a moment with none. */
export function solvedOn({ tag, solvedAt }: Solved): [string, string][] {
  const moment = new Date(solvedAt);
  return moment.getFullYear() < 9999 ? [[tag, localDate(moment)]] : [];
}
