/** The markup that a site owner copies. */

export interface Choices {
  /** Only those that differ from the defaults. An empty value is a bare attribute. */
  attributes: Map<string, string>;
  /** CSS custom properties. */
  colours: Map<string, string>;
  /** The height of everything but the board, in pixels. */
  surround: number;
}

const quoted = (value: string): string =>
  `"${value.replace(/[&"<]/g, (it) => `&#${it.charCodeAt(0)};`)}"`;

export function scriptSnippet(base: string, { attributes, colours, surround }: Choices): string {
  const written = [...attributes].map(([name, value]) =>
    value ? ` ${name}=${quoted(value)}` : ` ${name}`,
  );
  const look = [
    "display: block",
    "max-width: 560px",
    ...[...colours].map((pair) => pair.join(": ")),
  ];
  return `<style>
  peg-solitaire { ${look.join("; ")} }
  peg-solitaire:not(:defined) { box-sizing: content-box; aspect-ratio: 1; padding-bottom: ${surround}px }
</style>
<script type="module" src=${quoted(new URL("peg-solitaire.js", base).href)}></script>
<peg-solitaire${written.join("")}></peg-solitaire>`;
}

export function frameSnippet(
  base: string,
  { attributes, surround }: Choices,
  title: string,
): string {
  const address = new URL("embed.html", base);
  address.search = new URLSearchParams([...attributes]).toString();
  // A frame needs its own origin to save, or to be known to a leaderboard.
  const needsOrigin = attributes.has("storage-key") || attributes.has("leaderboard");
  return `<iframe src=${quoted(address.href).replaceAll("&#38;", "&amp;")} title=${quoted(title)}
  sandbox="allow-scripts${needsOrigin ? " allow-same-origin" : ""}"
  style="border: 0; width: 100%; max-width: 420px; height: ${420 + surround}px"></iframe>`;
}

/** Black or white, whichever has more contrast with a colour such as `#1a56b0`. */
export function textOn(colour: string): string {
  const linear = (at: number): number => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return linear(1) * 0.2126 + linear(3) * 0.7152 + linear(5) * 0.0722 > 0.18 ? "#000" : "#fff";
}
