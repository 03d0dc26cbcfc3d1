/** What is on the page at this moment. */

export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

export const onScreen = (name) => location.hash.split("/")[1] === name;

export const mainBoard = () => one("#play peg-solitaire");

/** The board in front of the player, if the screen has one. */
export const shownBoard = () =>
  one("#play").hidden ? one(":is(#first-board, #screen) peg-solitaire") : mainBoard();

export const inBoard = (selector) => shownBoard()?.shadowRoot.querySelector(selector);
export const hole = (name) => inBoard(`[data-hole=${name}]`);
export const tool = (name) => inBoard(`.tool.${name}:not([hidden])`);
export const dialog = () => one("dialog") ?? inBoard("dialog");

/** The game's words, by language. */
export const catalogues = {};
export const words = () => catalogues[document.documentElement.lang];

/** The button under the board with this message as its label. */
export const offered = (key) =>
  all("[part=message] button", shownBoard().shadowRoot).find(
    (button) => button.textContent === words()[key],
  );

const SLOTS = { puzzles: "puzzle", fewest: "puzzle", daily: "daily", round: "link", s: "link" };

/** The kind of round that a board saves, where its address says which. */
export const slotOf = (board) =>
  board === mainBoard() ? "main" : SLOTS[location.hash.split("/")[1]];

/** The data of each of the app's values that is named `NAME-ID`. */
export const storedUnder = (name) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`peg-solitaire:v2:${name}-`))
    .map((key) => JSON.parse(localStorage[key]).data);

/** Of the saves for this screen, the one that this tab played last. */
export function savedRound(board) {
  const [, screen, name, empty, target] = location.hash.split("/");
  const slot = slotOf(board);
  const pair = [name ?? "english", empty ?? "d4", target].filter(Boolean).join("/");
  const tag = screen === "fewest" ? `fewest:${pair}` : `${slot}:${name}`;
  const own = sessionStorage.getItem("peg-solitaire:v2:tab") ?? "";
  const age = ({ id }) => (own.includes(id) ? own.indexOf(id) : own.length);
  const stored = storedUnder("round").sort(
    (one, other) => age(one) - age(other) || other.savedAt - one.savedAt,
  );
  const named = stored
    .filter((it) => it.slot === slot)
    .filter((it) => slot === "main" || it.tag === tag || (name && it.origin === name));
  // A link to a puzzle or a daily opens that one's own round, and its token does not say which.
  const saves = screen === "s" && named.length === 0 ? stored.filter((it) => it.tag) : named;
  const rounds = saves.map((it) => ({ ...it, line: it.jumps.split(" ").filter(Boolean) }));
  // A screen may open a new round in place of a finished one, and that has no save yet.
  const isOnShow = ({ line, played }) => `${line.slice(0, played)}` === `${board.state.history}`;
  return (slot !== "main" && rounds.find(isOnShow)) || rounds[0];
}

const { port1, port2 } = new MessageChannel();

/** Lets waiting events and frames run, without a timer's delay. */
export const breathe = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

export async function until(isDone) {
  const giveUp = performance.now() + 60_000;
  while (!isDone()) {
    if (performance.now() > giveUp) throw new Error(`waited in vain for ${isDone}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}
