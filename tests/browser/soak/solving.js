/** The errands of the Solve place: a position, its best finish step by step, and its proof. */

import { answer, state } from "./on-board.js";
import { goBack, goHome, goTo } from "./on-screens.js";
import { pick, random, weighted } from "./random.js";
import { all, dialog, inBoard, one, shownBoard, tool, words } from "./view.js";

const [CLEAR, FILL] = [1, 2];
const PRINT = 2;

/** Sets up a few pegs, or most of the triangle's, so that the answer comes soon. */
function* setUp(board) {
  yield* goTo("solve");
  yield { kind: "solve", choose: one("#screen select"), value: board };
  yield { kind: "solve", tap: one("#screen .segments label") };
  yield { kind: "solve", tap: all("#screen .tools button")[board === "triangle" ? FILL : CLEAR] };
}

const pressing = (name) => ({ kind: "solve", tap: one(`#screen [data-hole=${name}]`) });

export function* solve() {
  const board = pick(["english", "triangle"]);
  yield* setUp(board);
  const near = all("#screen [data-hole]")
    .map((it) => it.dataset.hole)
    .filter((name) => board === "triangle" || /[b-f][3-5]/.test(name));
  for (let left = board === "triangle" ? 3 : 11; left > 0; left--) yield pressing(pick(near));
  const tap = one("#screen .primary:enabled");
  if (tap) yield { kind: "solve", tap };
}

function* stepOn() {
  const jump = inBoard(".step [role=img]")
    ?.textContent.match(/[a-i]\d/g)
    .join("-");
  const history = [...state().history, ...(jump ? [jump] : [])];
  yield { kind: "step", tap: tool("redo"), history };
}

function* stepBack() {
  yield { kind: "step", tap: tool("undo"), history: state().history.slice(0, -1) };
}

/** Turns the board, corrects the position, shares the line, or asks for another or for the proof. */
function* useAid() {
  const { shadowRoot } = shownBoard();
  const aids = all(".aid", shadowRoot).toSpliced(PRINT, 1);
  const tap = pick([...aids, ...all("[part=message] button", shadowRoot)]);
  yield { kind: "step", tap, redraws: !aids.includes(tap) };
}

export function* followSteps() {
  yield* weighted(
    [12, stepOn],
    [3, stepBack],
    [2, useAid],
    [1, random() < 0.5 ? goHome : goBack],
  )();
}

const hasNearest = () =>
  one(".why") && !one(".why").textContent.includes(words()["nearest.thinking"]);

/** Goes from a position that cannot be won to its line, and on to its proof. */
export function* askWhy() {
  yield* setUp("english");
  for (const name of ["c4", "d4", "d2"]) yield pressing(name);
  yield { kind: "solve", tap: one("#screen .primary") };
  yield { kind: "step", tap: all(".aid", shownBoard().shadowRoot).at(-1), until: dialog };
  yield* answer();
  yield* stepOn();
  const tap = all("[part=message] button", shownBoard().shadowRoot).find(
    (it) => it.textContent === words().why,
  );
  yield { kind: "why", tap, until: hasNearest };
}
