/** The key in lower case. On a Thai or other non-Latin layout, the Latin letter in its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key);
  return (isLatin ? key : (/^Key(.)$/.exec(code)?.[1] ?? key)).toLowerCase();
}
