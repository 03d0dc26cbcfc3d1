/** `embed.html`: the element with its attributes from its address, reporting to the parent page. */

import "../element";
import { readOptions } from "../element/options";
import { PegSolitaire } from "../element/peg-solitaire";
import { replaceFetch } from "../engine/assets";
import { site } from "../engine/game";
import { h } from "../ui/dom";
import { framingAddress, webAddress } from "../ui/page-address";
import { applyColours } from "./colours";
import { fetchThroughScript } from "./sandbox";

const EVENTS = ["peg-ready", "peg-jump", "peg-undo", "peg-end", "peg-error"] as const;

if (origin === "null") replaceFetch(fetchThroughScript);
// Any site can frame this page, so it must not use the app's leaderboard account.
site.key = "embed";

// The fragment survives a host's redirect that drops the query.
const query = new Map(
  [location.search, location.hash.slice(1)]
    .flatMap((options) => [...new URLSearchParams(options)])
    .map(([name, value]) => [name.trim().toLowerCase(), value]),
);
const audience = query.get("origin")?.trim() ?? "*";
const game = document.createElement("peg-solitaire");

function report(type: string, detail: object): void {
  try {
    parent.postMessage({ source: "peg-solitaire", type, detail }, audience);
  } catch {
    // Falling back to `*` would send the message to pages that were not meant to get it.
    console.error(
      `The origin option cannot be "${audience}". Allowed: *, or an origin such as https://example.com.`,
    );
  }
}

/** Where the daily's Share leads: the publisher's page, or the app if no such page is known. */
function sharedAddress(): string {
  const text = query.get("page")?.trim();
  const page = webAddress(text);
  if (text && !page)
    console.error(
      `The page option cannot be "${text}". Allowed: a whole address, such as https://example.com/puzzle.`,
    );
  return page?.href ?? framingAddress(window) ?? new URL("./#/daily", location.href).href;
}

let reportedHeight = 0;

/** The game shrinks to fit a short frame. This is the height that it would rather have. */
function reportHeight(): void {
  game.style.height = "auto";
  const height = Math.ceil(game.getBoundingClientRect().height);
  game.style.height = "";
  if (height !== reportedHeight) report("peg-resize", { height });
  reportedHeight = height;
}

for (const name of PegSolitaire.observedAttributes) {
  const value = query.get(name);
  // Any site can write this query, so it must not reach the saves of the app on this origin.
  if (value !== undefined)
    game.setAttribute(
      name,
      name === "storage-key" && value.trim() ? `embed:${value.trim()}` : value,
    );
}
applyColours(game, query);
for (const type of EVENTS) game.addEventListener(type, ({ detail }) => report(type, detail));
const { language, theme } = readOptions(game);
document.documentElement.lang = language;
// A frame whose scheme is not its page's gets opaque corners, which then at least match the game.
document.documentElement.style.colorScheme = theme === "auto" ? "light dark" : theme;
document.head.append(h("link", { rel: "canonical", href: sharedAddress() }));
addEventListener("hashchange", () => location.reload());
document.body.append(game);
addEventListener("resize", reportHeight);
// The element applies its attributes, which decide its height, in a microtask.
queueMicrotask(reportHeight);
