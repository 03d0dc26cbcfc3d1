/** Runs in the page: acts and checks, and hands back whatever only the browser's driver can do. */

import { checkPage, same } from "./check.js";
import { comeToRest, nextErrand, reload, tour } from "./errands.js";
import { describe, simulate } from "./gestures.js";
import { ANY } from "./on-board.js";
import { generator, random } from "./random.js";
import {
  breathe,
  catalogues,
  inBoard,
  mainBoard,
  one,
  onScreen,
  shownBoard,
  until,
  words,
} from "./view.js";

/** The share of taps, drags and keys that go through the browser's own input. */
const REAL_SHARE = 0.01;
/** These actions finish within their own event, so most skip the costly wait for a frame. */
const IMMEDIATE = ["tap", "drag", "key", "undo", "redo", "goal"];
/** The app refuses a real tap that follows another as quickly as only a double tap does. */
const DOUBLE_TAP_MS = 400;
const PAUSE_SHARE = 0.02;
const SET_ERRANDS = { comeToRest, reload, tour };

/** All that outlives a reload: the counts, the latest actions and the action under way. */
let log;
let errand;
let action;
let states;
/** A link of the screen that is being left. The router replaces it once the next is shown. */
let leaving;
let clicked = false;
/** Going back in the browser's history takes a moment. */
let isGoingBack = false;
let touchedAt = -Infinity;
const errors = [];

const count = (table, name) => (table[name] = (table[name] ?? 0) + 1);
const noteLeaving = () => (leaving = one("header > div:last-child a"));

addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("peg-error", ({ detail }) => errors.push(detail.message));
addEventListener("peg-end", ({ detail }) => count(log.endings, detail.status));
addEventListener("click", () => (clicked = true), { capture: true });
navigation.addEventListener("navigate", ({ hashChange }) => hashChange && noteLeaving());
addEventListener(
  "pointerup",
  ({ isTrusted }) => isTrusted && (touchedAt = performance.now()),
  true,
);
addEventListener("popstate", () => (isGoingBack = false));
const go = history.go.bind(history);
history.go = (steps) => ((isGoingBack = true), go(steps));
history.back = () => history.go(-1);

/** These screens open on a review, which comes a moment after them. */
const isAwaitingReview = () =>
  (leaving || !states) &&
  (onScreen("review") || one("h1").textContent === words()["link.replay"]) &&
  shownBoard() &&
  !inBoard(".reviewing");

const hasSettled = () =>
  !isGoingBack &&
  !leaving?.isConnected &&
  !one("main").inert &&
  !isAwaitingReview() &&
  ![document, shownBoard()?.shadowRoot].some((root) => root?.querySelector("dialog:not([open])")) &&
  (!shownBoard() || one("[data-hole]", shownBoard().shadowRoot));

export async function start(carried, translations) {
  log = carried;
  generator.state = log.random;
  Object.assign(catalogues, translations);
  await until(() => one("header h1") && hasSettled());
  states = checkPage();
  if (log.beforeReload) same("round after a reload", lasting(), log.beforeReload);
}

function lasting() {
  const { board, goal, target, pegs, history, assisted } = mainBoard().state;
  // The live coach assists a round only when its answer comes, which may be after the reload.
  return { board, goal, target, pegs, history, assisted: assisted || mainBoard().coach };
}

async function finish() {
  const { kind, board, history, isReal, tap, work } = action;
  await work;
  // Off the board, a touch acts as a click, which may come after the driver is done.
  if (isReal && tap && !tap.closest(".board")) await until(() => clicked);
  if (isReal || !IMMEDIATE.includes(kind) || random() < PAUSE_SHARE) await breathe();
  await until(hasSettled);
  // A board learns that it is on show from its first frame, and no player acts before that.
  if (leaving) await new Promise(requestAnimationFrame).then(breathe);
  if (action.until) await until(() => action.until() && hasSettled());
  action = leaving = undefined;
  same("page errors", errors, []);
  const before = states;
  states = checkPage();
  for (const [element, state] of states) {
    const expected =
      (element === board || history === ANY ? history : undefined) ?? before.get(element)?.history;
    if (expected && expected !== ANY) same("history", state.history, expected);
  }
}

function begin(next) {
  const { kind, tap, drag, key, choose, value, resize } = next;
  const isReal =
    Boolean(tap ?? drag ?? key) &&
    random() < REAL_SHARE &&
    Boolean(key ?? performance.now() - touchedAt > DOUBLE_TAP_MS);
  const shown = shownBoard();
  action = { ...next, isReal, board: states.has(shown) ? shown : mainBoard() };
  log.actions++;
  count(log.kinds, kind);
  if (shown) count(log.boards, states.get(shown)?.board);
  if (isReal) log.real++;
  const target = tap ?? drag ?? next.on ?? choose;
  const name = target?.dataset.hole ?? target?.hash ?? target?.textContent.slice(0, 20);
  const parts = [log.actions, location.hash, kind, name, next.to?.dataset.hole, key, value];
  log.latest = [...log.latest.slice(-19), [...parts, isReal && "(real)"].filter(Boolean).join(" ")];
  if (next.redraws) noteLeaving();
  clicked = false;
  if (next.reload) return { reload: true };
  if (resize) return { resize };
  if (isReal) return describe(next);
  action.work = simulate(next);
}

/**
 * Plays a set errand, or random ones until `total` actions are done. It returns early with an
 * `order` for the driver, which carries that out and calls again.
 */
export async function play({ set, total, mayReload }) {
  try {
    if (action) await finish();
    else if (set && !log.beforeReload) errand = SET_ERRANDS[set]();
    log.beforeReload = undefined;
    for (;;) {
      const next = errand?.next().value;
      if (!next) {
        if (set || log.actions >= total) return { log };
        errand = nextErrand(mayReload);
        continue;
      }
      const order = begin(next);
      if (order?.reload) log.beforeReload = lasting();
      if (order) return { log, order };
      await finish();
    }
  } catch (error) {
    return { log, failure: error.stack };
  } finally {
    log.random = generator.state;
  }
}
