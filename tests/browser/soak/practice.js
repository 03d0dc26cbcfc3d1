/** The errands in training and in lessons, whose boards save no round. */

import { labelledPegs, same } from "./check.js";
import { ANY, choosing, fumble, state } from "./on-board.js";
import { following, goBack, goHome, goTo } from "./on-screens.js";
import { pick, random, weighted } from "./random.js";
import { replay } from "./replay.js";
import { all, inBoard, one, tool, words } from "./view.js";

export function* startTraining() {
  yield* goHome();
  yield following("train");
}

function* tryTask() {
  const [from, to] = pick(state().legal)?.split("-") ?? [];
  if (!from) return;
  if (state().selected !== from) yield choosing(from);
  yield choosing(to);
}

function* useTrainingTool(name = pick(["undo", "hint", "main", "main", "onward"])) {
  const { history } = state();
  // After a drill, the puzzle that it interrupted comes back with its jumps.
  const isDrill = !inBoard(".status:not([hidden]) select")?.checkVisibility();
  const after = { undo: history.slice(0, -1), hint: history }[name] ?? (isDrill ? ANY : []);
  if (tool(name)) yield { kind: "train", tap: tool(name), history: after };
}

function* changeTrainingBoard() {
  const choose = inBoard(".status:not([hidden]) select");
  if (choose) yield { kind: "train", choose, value: pick([...choose.options]).value, history: [] };
}

export function* train() {
  const leave = pick([goHome, goBack]);
  yield* weighted(
    [20, tryTask],
    [3, fumble],
    [8, useTrainingTool],
    [1, changeTrainingBoard],
    [1.5, leave],
  )();
}

/** Any lesson: the tutorial, a stop of Learn to win, or one of the others. */
export function* startLesson() {
  yield* goTo("learn");
  yield { kind: "visit", tap: pick(all("#screen a[href^='#/learn/']")) };
}

function* jumpInLesson() {
  const root = one(".lesson");
  const from = pick(all("[data-hole].movable", root));
  // A game that is shown may be playing by itself.
  if (!from || one(".run:not([hidden])", root)) return;
  const [start, ...reach] = from.ariaLabel.match(/[a-i]\d/g);
  const [before, to] = [labelledPegs(root), pick(reach)];
  const holes = all("[data-hole]", root).map((it) => it.dataset.hole);
  if (!from.ariaLabel.includes(words()["hole.selected"])) yield { kind: "lesson", tap: from };
  yield { kind: "lesson", tap: one(`[data-hole=${to}]`, root) };
  const { pegs } = replay({ board: "english", pegs: before }, holes, [`${start}-${to}`]);
  same("pegs after a jump in a lesson", labelledPegs(root), pegs);
}

function* useLessonTool() {
  const tap = random() < 0.4 ? one(".lesson .main") : pick(all(".lesson .tool:not([hidden])"));
  // The last step may start the main round afresh.
  yield { kind: "lesson", tap, history: tap.matches(".main") ? ANY : undefined };
}

export function* learn() {
  yield* weighted([10, jumpInLesson], [8, useLessonTool], [1, pick([goHome, goBack])])();
}
