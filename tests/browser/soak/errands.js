/**
 * What the player does. An errand is a generator of actions, and sees the page as its last action
 * left it. An action has a `kind` and a gesture, and may have:
 *
 * - `history`: the jumps that must stand afterwards. Without it they must not change, and with
 *   `ANY` they need only be legal.
 * - `run`: in place of a gesture, something that is done outside the game.
 * - `redraws`: the screen will be drawn anew.
 * - `until`: what to wait for before going on.
 */

import {
  ANY,
  answer,
  changeGoal,
  fumble,
  hint,
  jump,
  playPerfectly,
  restart,
  review,
  undo,
  useReview,
} from "./on-board.js";
import {
  changeBoard,
  changeLanguage,
  changeLook,
  drawBoard,
  goBack,
  goHome,
  openChapter,
  openProblem,
  paste,
  resize,
  SCREENS,
  showCoordinates,
  switchCoach,
  undoEdits,
  visit,
  wander,
} from "./on-screens.js";
import { challenge, moveProgress } from "./passing-on.js";
import { learn, startLesson, startTraining, train } from "./practice.js";
import { weighted } from "./random.js";
import { forgetBoards } from "./replay.js";
import { askWhy, followSteps, solve } from "./solving.js";
import {
  all,
  catalogues,
  dialog,
  inBoard,
  mainBoard,
  offered,
  one,
  onScreen,
  shownBoard,
  tool,
} from "./view.js";

export function* reload() {
  yield { kind: "reload", reload: true };
}

export function nextErrand(mayReload) {
  const board = shownBoard();
  if (dialog()) return answer();
  if (one(".lesson")) return learn();
  if (!board) return wander();
  if (onScreen("train")) return train();
  if (onScreen("solve")) return followSteps();
  if (inBoard(".reviewing")) return useReview();
  return weighted(
    [1200, jump],
    [800, fumble],
    [200, undo],
    [12, restart],
    [30, changeGoal],
    [25, hint],
    [2, changeBoard],
    [0.7, drawBoard],
    [1, changeLanguage],
    [1, switchCoach],
    [5, visit],
    [1, startTraining],
    [1, startLesson],
    [1, paste],
    [1, changeLook],
    [1, openChapter],
    [0.5, openProblem],
    [1, solve],
    [0.3, askWhy],
    [1, challenge],
    [0.3, moveProgress],
    [0.5, goBack],
    [onScreen("fewest") ? 1000 : 15, playPerfectly],
    [1, resize],
    [mayReload ? 1 : 0, reload],
    [board === mainBoard() ? 0 : 60, goHome],
  )();
}

/** Puts the page in one fixed state, so that readings of its memory can be compared. */
export function* comeToRest() {
  if (dialog()) yield* answer();
  yield* resize("360x640");
  yield* changeLanguage("en");
  yield* changeLook("wood");
  yield* switchCoach(false);
  yield* showCoordinates();
  yield* undoEdits();
  yield* changeBoard("english");
  forgetBoards();
}

/** Uses each part once. A part's first use loads its code, which is no leak. */
export function* tour() {
  yield* comeToRest();
  for (const language of Object.keys(catalogues).reverse()) {
    yield* changeLanguage(language);
    // Between them, these load all of a language's words.
    yield* startTraining();
    yield* visit("learn");
    yield* visit("sync");
    yield* askWhy();
  }
  for (const screen of SCREENS) {
    yield* visit(screen);
    const first = one("#screen a[href^='#/']");
    if (first) yield { kind: "visit", tap: first };
  }
  yield* visit("settings");
  for (const { dataset } of all(".looks label")) yield* changeLook(dataset.look);
  yield* openChapter();
  yield* challenge();
  yield* openProblem();
  for (const isWhole of [true, false]) yield* moveProgress(isWhole);
  for (const byHand of [true, false]) {
    // The browser makes a JavaScript context to check the first name that is kept.
    yield* drawBoard(byHand, true);
    if (dialog()) yield* answer();
  }
  yield* visit("fewest");
  yield* playPerfectly();
  for (const what of ["jumps", "offer"]) {
    yield* paste(what);
    if (dialog()) yield* answer();
  }
  for (const [start, errand] of [
    [startTraining, train],
    [startLesson, learn],
  ]) {
    yield* start();
    const isThere = () => one(".lesson") ?? onScreen("train");
    for (let left = 12; left > 0 && isThere() && !dialog(); left--) yield* errand();
    if (dialog()) yield* answer();
  }
  yield* switchCoach(true);
  yield* changeBoard("triangle");
  yield* changeGoal();
  yield { kind: "hint", tap: tool("hint"), until: () => offered("coach.showMe") };
  yield { kind: "show me", tap: offered("coach.showMe"), history: ANY };
  while (offered("show.step")) yield { kind: "show me", tap: offered("show.step"), history: ANY };
  yield* review();
  yield { kind: "retry", tap: tool("retry"), history: ANY };
}
