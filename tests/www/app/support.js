/** The app without a browser: real routes, states, views and engine, in place of the shell's DOM. */

import assert from "node:assert/strict";
import { register } from "node:module";
import { options } from "preact";
import { renderToString } from "preact-render-to-string";
import { newRound } from "../support.js";
import { loadCatalog } from "../../../www/engine/catalog.ts";
import { askCoach } from "../../../www/engine/coach.ts";
import { Store } from "../../../www/engine/game.ts";
import { openRecords } from "../../../www/engine/records.ts";
import { playedRound } from "../../../www/play/round-context.ts";
import { Syncer } from "../../../www/app/shell/syncer.ts";
import { loadAppWords } from "../../../www/words/app.ts";

export { BERGHOLT, OFF_CENTRE, QUICKEST_LOSS } from "../support.js";
export { linkTo, solutionOf } from "../../browser/support/puzzles.js";
export { find } from "../../../www/engine/catalog.ts";

const emptyStyles = `export const load = (url, context, next) => url.endsWith(".css")
  ? { format: "module", source: "export default ''", shortCircuit: true } : next(url, context)`;
register(`data:text/javascript,${encodeURIComponent(emptyStyles)}`);
const { openScreen } = await import("../../../www/app/shell/open.tsx");
const { Safekeeping } = await import("../../../www/app/shell/safekeeping.ts");

globalThis.location = new URL("https://example.org/pegs/");
globalThis.addEventListener = () => undefined;
await loadCatalog();

/** Sets the device's local time for the rest of a test. */
export function setTime({ mock }, time) {
  mock.timers.reset();
  mock.timers.enable({ apis: ["Date"], now: new Date(time) });
}

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/&\w+;/g, (it) => ENTITIES[it])
    .replace(/\s+/g, " ")
    .trim();

/** A view as markup, and each of its elements as `{ tag, name, ...props }`. */
function draw(view) {
  const nodes = [];
  options.diffed = (node) => typeof node.type === "string" && nodes.push(node);
  const html = renderToString(view());
  options.diffed = undefined;
  const describe = (node) => ({
    ...node.props,
    tag: node.type,
    get name() {
      return node.props["aria-label"] ?? textOf(renderToString(node.props.children));
    },
  });
  return { html, elements: nodes.map(describe) };
}

/** A real round behind the element's port. A review is only noted. */
function newBoard(store, t) {
  const { controller: round, ...player } = newRound({ t }, store);
  return {
    ...player,
    round,
    get snapshot() {
      return round.snapshot;
    },
    get state() {
      return round.snapshot.state;
    },
    open: (open) => round.send({ open }),
    start: (setup) => (round.send("restart"), round.send({ load: { setup } })),
    annotate: (commentary) => round.annotate(commentary),
    shortest: () => askCoach("shortest", playedRound(round.snapshot)),
    loadReview: async () => undefined,
    review(reviewed, exit) {
      this.reviewing = { ...reviewed, exit };
    },
  };
}

class TestApp {
  installer = {};
  safekeeping = new Safekeeping(this);
  toasts = [];
  /** Syncing needs a server, so the browser tests cover it. */
  sync = new Syncer({ leaderboard: Promise.resolve() });
  /** The calls of `router.up`, which depend on the browser's history. */
  ups = [];
  router = {
    go: (address) => void (this.#opening = this.open(address, { wasChosen: true })),
    replace: (address) => this.router.go(address),
    up: (to) => void this.ups.push(to),
    reopen: () => void (this.#opening = this.reload()),
  };
  #visit = new AbortController();
  #opening;
  #onRedraw;

  constructor(t, store, records, leaderboard) {
    Object.assign(this, { t, store, ask: records.ask, records: async () => records });
    this.leaderboard = Promise.resolve(leaderboard);
    this.settings = store.settings();
    this.main = newBoard(store, t);
    this.main.open({ setup: {}, slot: "main", anyStart: true });
    if (leaderboard) this.main.round.send({ shareWith: leaderboard });
  }

  changeSettings(changes) {
    this.settings = this.store.settings({ ...this.store.settings(), ...changes });
  }

  async followLanguage() {
    this.t = await loadAppWords(this.settings.language ?? "en");
  }

  async createBoard(round, attributes = {}) {
    const board = newBoard(attributes["storage-key"] === false ? new Store() : this.store, this.t);
    if (round) board.open(round);
    return Object.assign(board, { attributes });
  }

  toast(toast) {
    this.toasts.push(toast);
  }

  async open(address, { wasChosen = false, kept = {} } = {}) {
    this.leave();
    Object.assign(this, { address, kept });
    this.screen = await openScreen(address, {
      ...{ app: this, t: this.t, signal: this.#visit.signal, wasChosen, kept },
      keepForReload: () => undefined,
      setAddress: (it) => (this.address = it),
      redraw: () => this.#onRedraw?.(),
    });
    this.state.onShown?.();
    await this.state.loaded;
    return this.state;
  }

  reload() {
    return this.open(this.address, { kept: structuredClone(this.kept) });
  }

  /** Waits for the screen that the router has been sent to. */
  settled() {
    return this.#opening;
  }

  leave() {
    this.#visit.abort();
    this.#visit = new AbortController();
  }

  get state() {
    return this.screen.state;
  }

  /** The board on show. */
  get board() {
    return { "main board": this.main, board: this.state.board }[this.state.layout];
  }

  get html() {
    return draw(this.screen.view).html;
  }

  get text() {
    return textOf(this.html);
  }

  /** The elements with one of these tags, and a name that is `name` or matches it. */
  all(tags, name = /^/) {
    const fits = (it) => (name instanceof RegExp ? name.test(it.name) : it.name === name);
    return draw(this.screen.view).elements.filter(
      (it) => tags.split(" ").includes(it.tag) && fits(it),
    );
  }

  names(tags, name) {
    return this.all(tags, name).map((it) => it.name);
  }

  /** The last such element, since a dialog comes last. */
  one(tags, name) {
    return this.all(tags, name).at(-1) ?? assert.fail(`No ${tags} "${name}" in: ${this.text}`);
  }

  /** Presses a link or a button, of the screen or of its board, and waits for where it leads. */
  async press(name) {
    const action = this.board?.control(name);
    const { href, disabled, onClick } = action
      ? { onClick: action.run }
      : this.one("a button", name);
    assert.ok(!disabled, `"${name}" is disabled`);
    if (href) this.router.go(href);
    else await onClick();
    await this.settled();
  }

  /** Chooses in a picker by an option's text, or in a bar of segments by a segment's. */
  choose(label, text) {
    const [picker] = this.all("select", label);
    if (picker) picker.onChange({ target: { value: this.one("option", text).value } });
    else this.one("label", text).children[0].props.onChange();
  }

  /** Resolves once the screen's text matches. */
  shows(pattern) {
    return new Promise((resolve) => {
      (this.#onRedraw = () => pattern.test(this.text) && resolve())();
    });
  }
}

/** Opens the app at its main board, with nothing stored. It is closed when the test ends. */
export async function newApp(context, { language = "en", leaderboard, installer = {} } = {}) {
  const store = new Store();
  const app = new TestApp(
    await loadAppWords(language),
    store,
    await openRecords(store),
    leaderboard,
  );
  app.installer = installer;
  context.after(() => app.leave());
  await app.open("#/");
  return app;
}

/** Any kind of space matches any other. */
export function includes(text, part) {
  const plain = (it) => it.replace(/\s/g, " ");
  assert.ok(plain(text).includes(plain(part)), `No "${part}" in: ${text}`);
}

/** Asserts that `actual` has at least these fields. */
export const hasFields = (actual, expected) =>
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((it) => [it, actual[it]])),
    expected,
  );
