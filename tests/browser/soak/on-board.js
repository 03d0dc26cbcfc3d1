/** The errands on a round's board, and in its review. */

import { BERGHOLT } from "../support/lines.js";
import { pick, random, weighted } from "./random.js";
import {
  all,
  dialog,
  hole,
  inBoard,
  offered,
  one,
  onScreen,
  savedRound,
  shownBoard,
  tool,
  words,
} from "./view.js";

export const ANY = "any";

const IDLE_KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Home End n Shift+N m Escape".split(" ");

export const state = () => shownBoard().state;
const keyOnBoard = (key) => ({ key, on: inBoard("[data-hole][tabindex='0']") });
const toolOrKey = (name, keys) => (random() < 0.5 ? { tap: tool(name) } : keyOnBoard(pick(keys)));

function historyAfter(from, to) {
  const { history, legal } = state();
  return legal.includes(`${from}-${to}`) ? [...history, `${from}-${to}`] : history;
}

export function choosing(name, key) {
  const history = historyAfter(state().selected, name);
  if (key) return { kind: "key", key, on: hole(name), history };
  return { kind: "tap", tap: hole(name), history };
}

const dragging = (from, to) => ({
  kind: "drag",
  drag: hole(from),
  to: hole(to),
  // A drop near a landing hole counts, but the next hole's centre is too far from it.
  history: historyAfter(from === to ? state().selected : from, to),
});

export function* jump() {
  const { legal, selected } = state();
  if (legal.length === 0)
    return yield* weighted([3, restart], [4, undo], [1, review], [0.5, goOn])();
  const [from, to] = pick(legal).split("-");
  if (random() < 0.2) return yield dragging(from, to);
  const key = random() < 0.3 && pick(["Enter", "Space"]);
  if (selected !== from) yield choosing(from, key);
  yield choosing(to, key);
}

export function* fumble() {
  const [here, there] = [pick(state().holes), pick(state().holes)];
  const idle = { kind: "key", ...keyOnBoard(pick(IDLE_KEYS)) };
  yield weighted([4, choosing(here)], [1, dragging(here, there)], [2, idle]);
}

export function* undo() {
  for (let left = pick([1, 2, 3]); left > 0; left--) {
    const history = state().history.slice(0, -1);
    yield { kind: "undo", ...toolOrKey("undo", ["u", "Control+z"]), history };
  }
  // At the end of a round, Share takes the place of Redo.
  while (random() < 0.55 && (state().legal.length > 0 || tool("redo"))) {
    const { history } = state();
    const canRedo = tool("redo").ariaDisabled !== "true";
    const longer = canRedo ? savedRound(shownBoard()).line.slice(0, history.length + 1) : history;
    yield { kind: "redo", ...toolOrKey("redo", ["r", "Control+y"]), history: longer };
  }
}

export function* answer(confirms = random() < 0.7, history = []) {
  const buttons = all("button", dialog());
  // One that offers a text to copy is only closed.
  const [keep, confirm] = one(".offered", dialog()) ? buttons.slice(-1) : buttons;
  // The editors' dialogs give up no round, a lesson's may not, and a paste brings its jumps.
  if (["editor", "solve"].some(onScreen) || !confirm || dialog().querySelector("form"))
    history = undefined;
  if (onScreen("learn") || onScreen("share")) history = ANY;
  yield confirms && confirm
    ? { kind: "dialog", tap: confirm, history }
    : { kind: "dialog", tap: keep };
}

export function* restart() {
  const { status, history } = state();
  const asks = status === "playing" && history.length >= 6;
  yield { kind: "restart", tap: tool("restart"), history: asks ? history : [] };
  if (asks) yield* answer();
}

export function* changeGoal() {
  const choose = inBoard(":not([hidden]) > :not([hidden]) > [part=goal]");
  if (choose) yield { kind: "goal", choose, value: pick([...choose.options]).value };
}

/** On the large boards an answer may take seconds, so there the player moves on without it. */
const isAnsweredSoon = () => state().board === "triangle" || state().pegs.length <= 16;

const isStudiedSoon = () => ["english", "triangle"].includes(state().board);

export function* hint() {
  if (!tool("hint")) return;
  const waits = isAnsweredSoon();
  const until = () => !waits || offered("coach.showMe");
  yield { kind: "hint", ...toolOrKey("hint", ["h"]), until };
  if (!waits || random() < 0.3) return;
  if (offered("coach.goBack") && random() < 0.3)
    return yield { kind: "go back", tap: offered("coach.goBack"), history: ANY };
  if (random() < 0.3) yield { kind: "hint", tap: tool("hint") };
  yield { kind: "show me", tap: offered("coach.showMe"), history: ANY };
  while (offered("show.step") && random() < 0.9) {
    const button =
      random() < 0.9 ? "show.step" : offered("show.pause") ? "show.pause" : "show.resume";
    yield { kind: "show me", tap: offered(button), history: ANY };
  }
  // Left running, it would change the round behind the next action's back.
  if (offered("show.pause")) yield { kind: "show me", tap: offered("show.pause"), history: ANY };
}

/** Boards whose review was opened by the button. Close leaves only a past round's first review. */
const reviewedByButton = new WeakSet();

export function* review() {
  if (!tool("review") || state().history.length === 0) return;
  const ready = isStudiedSoon() ? ".reviewing input" : ".reviewing";
  reviewedByButton.add(shownBoard());
  yield { kind: "review", tap: tool("review"), until: () => inBoard(ready) };
}

/** Takes the step that an ending offers. */
export function* goOn() {
  const tap = state().legal.length === 0 && pick(inReview("[part=message] button"));
  if (!tap) return;
  const says = (key) => tap.textContent === words()[key];
  if (says("next.practise") && !isStudiedSoon()) return;
  const reviews = says("par.show") || says("record.show");
  yield { kind: "next step", tap, history: ANY, until: () => !reviews || inBoard(".reviewing") };
}

/** Random play never ends in a perfect game of this length. */
export function* playPerfectly() {
  const { board, pegs, target } = state();
  if (board !== "english" || pegs.length < 32 || pegs.includes("d4") || target !== "d4") return;
  if (state().selected) yield { kind: "key", ...keyOnBoard("Escape") };
  for (const name of BERGHOLT.flatMap((it) => it.split("-"))) yield choosing(name);
  yield* goOn();
}

const inReview = (selector) => all(selector, shownBoard().shadowRoot);

function* openDetails() {
  if (!inBoard(".moves").offsetParent) yield { kind: "review", tap: tool("details") };
}

function* scrub() {
  yield* openDetails();
  const choose = inBoard(".reviewing input");
  if (choose) yield { kind: "review", choose, value: Math.floor(random() * choose.max) };
}

function* stepInReview() {
  yield* openDetails();
  const step = tool(pick(["previous", "next", "nextMistake"]));
  yield { kind: "review", tap: step && random() < 0.7 ? step : pick(inReview(".moves button")) };
}

function* tryJump() {
  const from = pick(inReview("[data-hole].movable"));
  if (!from) return;
  const to = pick(from.ariaLabel.match(/[a-i]\d/g).slice(1));
  yield { kind: "try", tap: from };
  yield { kind: "try", tap: hole(to) };
}

/** Starts an ending, or goes back to the game. An ending that plays by itself is paused. */
function* watch() {
  const tap = pick(inReview("[part=message] button, :is(.tool.lead, .tool.back):not([hidden])"));
  if (!tap) return;
  yield { kind: "watch", tap };
  if (tool("lead")?.textContent === words()["show.pause"])
    yield { kind: "watch", tap: tool("lead") };
}

export function* useReview() {
  const isPast = location.hash.startsWith("#/review") && !reviewedByButton.has(shownBoard());
  while (random() < 0.85)
    yield* weighted([2, scrub], [4, stepInReview], [2, tryJump], [2, watch])();
  if (random() < 0.5) yield { kind: "retry", tap: tool("retry"), history: ANY };
  else yield { kind: "review", tap: tool("close"), redraws: isPast };
}
