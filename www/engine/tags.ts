/** The engine tags a round with what it is played as: `daily:2026-12-25` or `puzzle:cross`. */

/** Both are empty for a round without a tag. */
export function readTag(tag?: string | null): { kind: string; id: string } {
  const [kind = "", id = ""] = tag?.split(":") ?? [];
  return { kind, id };
}

export const dailyTag = (date: string): string => `daily:${date}`;

/** A daily puzzle's date. Any other round has none. */
export function dateOf({ tag }: { tag?: string | null }): string {
  const { kind, id } = readTag(tag);
  return kind === "daily" ? id : "";
}
