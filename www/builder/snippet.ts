/** The markup that a site owner copies. */

import type { Colours } from "./choices";
import { channels } from "./colours";

export interface Snippet {
  /** Sets its styles apart from those of any other snippet on the site. */
  id: string;
  /** An empty value is a bare attribute. */
  attributes: Map<string, string>;
  colours: Colours;
  /** The height of everything but the board, in pixels. */
  surround: number;
}

const DIAGRAM_WIDTH = 320;

const quoted = (value: string): string =>
  `"${value.replace(/[&"<]/g, (it) => `&#${it.charCodeAt(0)};`)}"`;

const widthOf = ({ attributes }: Snippet, usual: number): number =>
  attributes.get("mode") === "diagram" ? DIAGRAM_WIDTH : usual;

export function scriptSnippet(base: string, snippet: Snippet): string {
  const { id, attributes, colours, surround } = snippet;
  const written = [...attributes].map(([name, value]) =>
    value ? ` ${name}=${quoted(value)}` : ` ${name}`,
  );
  const look = [
    "display: block",
    `max-width: ${widthOf(snippet, 560)}px`,
    ...Object.entries(colourProperties(colours)).map((pair) => pair.join(": ")),
  ];
  return `<style>
  .${id} { ${look.join("; ")} }
  .${id}:not(:defined) { box-sizing: content-box; aspect-ratio: 1; padding-bottom: ${surround}px }
</style>
<script type="module" src=${quoted(new URL("peg-solitaire.js", base).href)}></script>
<peg-solitaire class="${id}"${written.join("")}></peg-solitaire>`;
}

/** `page` is the address that the daily's Share passes on. */
export function frameSnippet(base: string, snippet: Snippet, title: string, page?: URL): string {
  const { attributes, colours, surround } = snippet;
  const address = new URL("embed.html", base);
  const options = new URLSearchParams([...attributes]);
  for (const [name, colour] of withTextColour(colours)) options.set(name, colour.slice(1));
  if (page) options.set("page", page.href);
  // Some hosts drop a query when they redirect.
  address.hash = options.toString();
  // A frame needs its own origin to save.
  const sandbox = `allow-scripts${attributes.has("storage-key") ? " allow-same-origin" : ""}`;
  const allow = attributes.has("daily") ? ' allow="clipboard-write *; web-share *"' : "";
  const width = widthOf(snippet, 420);
  return `<iframe src=${quoted(address.href).replaceAll("&#38;", "&amp;")} title=${quoted(title)}
  sandbox="${sandbox}"${allow}
  style="border: 0; border-radius: 16px; width: 100%; max-width: ${width}px; height: ${width + surround}px"></iframe>`;
}

const withTextColour = (colours: Colours): [name: string, colour: string][] =>
  Object.entries({ ...colours, ...(colours.accent && { "on-accent": textOn(colours.accent) }) });

/** The CSS custom properties for the chosen colours. */
export const colourProperties = (colours: Colours): Record<string, string> =>
  Object.fromEntries(withTextColour(colours).map(([name, value]) => [`--peg-${name}`, value]));

/** Black or white, whichever has more contrast with the colour. */
function textOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((it) => (it / 255) ** 2.2);
  return red * 0.2126 + green * 0.7152 + blue * 0.0722 > 0.18 ? "#000" : "#fff";
}
