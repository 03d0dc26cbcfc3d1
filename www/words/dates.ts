/** The device's calendar date as `2026-12-25`. `Intl` would give a Thai phone's Buddhist year. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A format is slow to make, and a calendar uses the same few for every day. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** For display only. A key such as `2026-12-25` parses as midnight UTC, so it is shown in UTC. */
export function dateText(
  language: string,
  date: string,
  options: Intl.DateTimeFormatOptions,
): string {
  const key = JSON.stringify([language, options]);
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(new Date(date));
}
