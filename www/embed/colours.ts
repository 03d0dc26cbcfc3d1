/** A frame's owner cannot set its custom properties, so the address may give the colours. */

const NAMES = "background surface text muted accent on-accent wood marble dot hint warning";

/** A name, or a function of plain numbers. No `var()` or `url()` gets through, as anyone can write the address. */
const PLAIN = /^[a-z]+(\([\d\s.,%/-]+\))?$/i;

/** The `#` of a hex colour is optional, since it would end a query. */
function colourOf(text: string): string | undefined {
  const hex = /^#?([\da-f]{3,8})$/i.exec(text)?.[1];
  const colour = hex ? `#${hex}` : text;
  return (hex ?? PLAIN.test(text)) && CSS.supports("color", colour) ? colour : undefined;
}

/** Sets `--peg-wood` from the option `wood`, and so on. */
export function applyColours(game: HTMLElement, options: Map<string, string>): void {
  for (const name of NAMES.split(" ")) {
    const text = options.get(name)?.trim();
    const colour = text && colourOf(text);
    if (colour) game.style.setProperty(`--peg-${name}`, colour);
    else if (text)
      console.error(
        `The ${name} option cannot be "${text}". Allowed: a colour, such as c0392b, crimson or rgb(192 57 43).`,
      );
  }
}
