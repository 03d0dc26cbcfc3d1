/** The errands that lead from screen to screen, and those on screens with no board. */

import { same } from "./check.js";
import { ANY, answer } from "./on-board.js";
import { pick, random } from "./random.js";
import { replay } from "./replay.js";
import {
  all,
  catalogues,
  dialog,
  mainBoard,
  one,
  onScreen,
  savedRound,
  shownBoard,
  words,
} from "./view.js";

const SIZES = ["320x568", "360x512", "360x640", "412x915", "844x390", "768x1024", "1280x800"];
/** Each place, and the screens that it leads to. */
const PLACES = {
  play: ["boards", "puzzles", "daily", "fewest", "editor", "share"],
  learn: [],
  solve: [],
  you: ["settings", "sync"],
};
export const SCREENS = Object.entries(PLACES).flat(2);

/** A phone and a wide window show different links to one address. */
const linkTo = (path) => all(`a[href="#/${path}"]`).find((it) => it.checkVisibility());

export const following = (path) => ({ kind: "visit", tap: linkTo(path) });

export function* goHome() {
  if (shownBoard() !== mainBoard()) yield following("");
}

export function* goTo(screen) {
  const place = Object.keys(PLACES).find((it) => PLACES[it].includes(screen));
  yield* goHome();
  if (!linkTo(place ?? screen)) yield following("play");
  if (place && !onScreen(place)) yield following(place);
  yield following(screen);
}

export function* changeBoard(id) {
  yield* goTo("boards");
  yield id ? following(`boards/${id}`) : { kind: "visit", tap: pick(all("#screen a.tile")) };
  if (!id && random() < 0.5) yield { kind: "screen", tap: pick(all("#screen [data-hole]")) };
  const play = one("#screen button.primary:enabled");
  if (!play) return;
  yield { kind: "board", tap: play, history: ANY };
  if (dialog()) yield* answer(id ? true : undefined);
}

const editorTool = (place) => ({ kind: "draw", tap: all("#screen .tools button")[place] });
const [UNDO, CLEAR, SURPRISE] = [0, 1, 2];

/** Draws a board by hand or has one invented, perhaps keeps it, and plays it. */
export function* drawBoard(byHand = random() < 0.8, keeps = random() < 0.3) {
  yield* goTo("boards");
  yield following("draw");
  yield editorTool(CLEAR);
  yield { kind: "draw", tap: pick(all("#screen .segments label")) };
  const mirror = one("#screen select");
  yield { kind: "draw", choose: mirror, value: pick([...mirror.options]).value };
  const next = one("#screen .primary");
  if (!byHand) yield { ...editorTool(SURPRISE), until: () => !next.disabled };
  for (let left = 30; byHand && left > 0 && (left > 20 || next.disabled); left--) {
    const blank = all(".plank [aria-pressed=false]").filter((it) =>
      /[c-g][3-7]/.test(it.dataset.hole),
    );
    if (blank.length > 0) yield { kind: "draw", tap: pick(blank) };
    if (random() < 0.1) yield editorTool(UNDO);
  }
  if (next.disabled) return;
  yield { kind: "draw", tap: next };
  if (keeps) {
    yield { kind: "draw", tap: one(".paired .chip:not(.primary)") };
    yield* answer(true);
  }
  const play = one("#screen .primary:enabled");
  if (play) yield { kind: "board", tap: play, history: ANY };
}

/** The editors hold on to their latest 200 steps, which is no leak. */
export function* undoEdits() {
  for (const screen of ["editor", "solve", "boards"]) {
    yield* goTo(screen);
    if (screen === "boards") yield following("draw");
    while (editorTool(UNDO).tap.ariaDisabled !== "true") yield editorTool(UNDO);
  }
}

export function* changeLanguage(value = pick(Object.keys(catalogues))) {
  yield* goTo("settings");
  const until = () => document.documentElement.lang === value;
  yield { kind: "language", choose: one("#screen select"), value, until };
  yield* goHome();
}

export function* changeLook(look) {
  yield* goTo("settings");
  const tap = look ? one(`.looks [data-look=${look}]`) : pick(all(".looks label"));
  yield { kind: "look", tap };
  yield* goHome();
  same("look", document.documentElement.dataset.look, tap.dataset.look);
}

const followingAny = (start) => ({
  kind: "visit",
  tap: pick(all(`#screen a[href^="#/${start}"]`)),
});

export function* openChapter() {
  yield* goTo("puzzles");
  yield followingAny("chapters/");
  yield followingAny("puzzles/");
}

export function* openProblem() {
  yield* goTo("boards");
  const board = pick(["english", "triangle"]);
  yield following(`boards/${board}`);
  yield following(`boards/${board}/problems`);
  yield followingAny("fewest/");
}

export function* switchCoach(on = random() < 0.25) {
  yield* goTo("play");
  const tap = one("#screen [role=switch]");
  if (tap.checked !== on) yield { kind: "coach", tap };
  yield* goHome();
}

/** Keeps the board's coordinates on. Otherwise they come and go with the goal and the message. */
export function* showCoordinates() {
  yield* goTo("settings");
  const isIt = (input) => input.parentNode.textContent.includes(words()["settings.coordinates"]);
  const tap = all("#screen [role=switch]").find(isIt);
  if (!tap.checked) yield { kind: "screen", tap };
}

export function* goBack() {
  if (history.state.trail.length > 0) yield { kind: "back", back: true };
}

/** Uses any control of a screen, but for those that hand over to the system. */
export function* wander() {
  const controls = all("#screen :is(a[href^='#/'], button, label:has(input)):not(:disabled)");
  const isSettings = location.hash === "#/settings";
  const usable = controls.filter(
    (it) =>
      it.checkVisibility() && !it.closest(isSettings ? ".actions" : ".offered, .copy-and-paste"),
  );
  const tap = pick(usable);
  if (!tap || random() < 0.15) return yield* goHome();
  if (random() < 0.05) return yield* goBack();
  if (random() < 0.05) return yield { kind: "visit", tap: one("header button"), redraws: true };
  const choose = onScreen("you") || onScreen("scores") ? pick(all("#screen select")) : undefined;
  if (choose && random() < 0.3)
    return yield { kind: "screen", choose, value: pick([...choose.options]).value };
  // Only a button, such as Play, may replace the main round.
  yield { kind: "screen", tap, history: tap.matches("button") ? ANY : undefined };
}

export function* visit(screen = pick(SCREENS)) {
  yield* goTo(screen);
}

export function* resize(size = pick(SIZES)) {
  const [width, height] = size.split("x").map(Number);
  yield { kind: "resize", resize: { width, height } };
}

/** Up to three more jumps of the main round. */
function continuation() {
  const { state } = mainBoard();
  const position = { ...state, lattice: savedRound(mainBoard())?.setup.lattice };
  const jumps = [];
  for (let left = pick([1, 2, 3]); left > 0; left--)
    jumps.push(...[pick(replay(position, state.holes, jumps).legal) ?? []].flat());
  return jumps;
}

/** Pastes jumps, nonsense, or a link or text that the screen itself offers. */
export function* paste(what = pick(["jumps", "jumps", "offer", "offer", "nonsense"])) {
  yield* goTo("share");
  const rounds = one("#screen select");
  if (what === "offer" && random() < 0.5)
    yield { kind: "share", choose: rounds, value: pick([...rounds.options]).value };
  const jumps = what === "jumps" ? continuation() : [];
  const value =
    what === "offer"
      ? pick(all("#screen textarea[readonly]")).value
      : jumps.join(pick([" ", ", ", "\n"])) || "a1-z9, and so on";
  yield { kind: "paste", choose: one(".text-reader textarea"), value };
  const readings = all(".text-reader input");
  if (readings.length > 0) yield { kind: "paste", tap: pick(readings) };
  const isSure = what !== "offer" && readings.length === 0;
  const history = isSure ? [...mainBoard().state.history, ...jumps] : ANY;
  yield { kind: "paste", tap: one(".text-reader + button"), history };
}
