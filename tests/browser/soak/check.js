/** What must hold after every action. */

import { replay, setupBehind } from "./replay.js";
import {
  all,
  mainBoard,
  one,
  onScreen,
  savedRound,
  shownBoard,
  slotOf,
  storedUnder,
  words,
} from "./view.js";

export function same(what, found, expected) {
  const [is, should] = [JSON.stringify(found), JSON.stringify(expected)];
  if (is !== should) throw new Error(`${what}: found ${is}, expected ${should}`);
}

function checkLabels(root, holes, { pegs, legal, target }, selected) {
  const t = words();
  const labels = all("[data-hole]", root).map((button) => button.ariaLabel);
  same("number of holes", labels.length, holes.length);
  holes.forEach((hole, index) => {
    const [name, content, ...rest] = labels[index].split(", ");
    const says = (key) => rest.includes(t[`hole.${key}`]);
    const reach = rest.join().match(/[a-i]\d/g) ?? [];
    same(
      `label "${labels[index]}"`,
      [name, content, says("selected"), says("landing"), says("target"), reach.sort()],
      [
        hole,
        t[pegs.includes(hole) ? "hole.peg" : "hole.empty"],
        hole === selected,
        legal.includes(`${selected}-${hole}`),
        hole === target,
        legal.filter((jump) => jump.startsWith(hole)).map((jump) => jump.split("-")[1]),
      ],
    );
  });
}

function checkBoard(board) {
  const { state, shadowRoot } = board;
  const { holes, history, selected } = state;
  // A round is first saved when it changes, and until then its slot may hold another.
  const isSaved = slotOf(board) && history.length > 0;
  const saved = isSaved || board === mainBoard() ? savedRound(board) : undefined;
  if (saved || isSaved) {
    same("saved jumps", saved?.line.slice(0, saved.played), history);
    same("saved assistance", saved.assisted, state.assisted);
  }
  // Another screen may resume its saved round under a new goal, which the next change saves.
  const setup = {
    board: state.board,
    ...(saved?.setup ?? setupBehind(state)),
    ...(board !== mainBoard() && { goal: state.goal }),
  };
  const expected = replay(setup, holes, history);
  state.legal.sort();
  for (const [field, value] of Object.entries(expected)) same(field, state[field], value);
  if (selected) same("a peg is selected", expected.pegs.includes(selected), true);

  const slider = one(".reviewing input", shadowRoot);
  // What is tried in a review is no part of `state`, and only the labels tell of it.
  const held = one(`[aria-label*=", ${words()["hole.selected"]}"]`, shadowRoot)?.dataset.hole;
  if (!one(".reviewing", shadowRoot)) checkLabels(shadowRoot, holes, expected, selected);
  else if (slider && board === mainBoard() && !one(".tool.back:not([hidden])", shadowRoot)) {
    // A fault with no cause to draw is shown before its jump.
    const from = history[slider.value - 1]?.split("-")[0];
    const isBefore =
      one(".moves [data-grade][aria-current]", shadowRoot) &&
      one(`[aria-label^="${from}, ${words()["hole.peg"]}"]`, shadowRoot);
    const made = history.slice(0, slider.value - (isBefore ? 1 : 0));
    checkLabels(shadowRoot, holes, replay(setup, holes, made), held);
  }

  // The coach reports its failures in words, and throws nothing.
  const message = one("[part=message]", shadowRoot).textContent;
  if (message.startsWith(words()["coach.failed"].split("{")[0])) throw new Error(message);
  return state;
}

export const labelledPegs = (root) =>
  all("[data-hole]", root)
    .filter(({ ariaLabel }) => ariaLabel.split(", ")[1] === words()["hole.peg"])
    .map(({ dataset }) => dataset.hole);

/** The rating on show is the one that was stored last. An early one gives way to a count of puzzles. */
function checkTraining({ shadowRoot }) {
  const tries = storedUnder("tries").flat();
  const latest = tries.sort((one, other) => one.at - other.at).at(-1);
  const shown = Number(one(".figure b", shadowRoot).textContent.replace(/\D/g, ""));
  const dealt = Math.max(
    1,
    ...storedUnder("dealt")
      .flat()
      .map(([, turn]) => turn),
  );
  same("rating", shown, latest?.variance <= 110 ** 2 ? latest.rating : dealt);
}

/** Checks the main board, even while it is hidden, and any other on show. */
export function checkPage() {
  const boards = [...new Set([mainBoard(), shownBoard()])].filter(Boolean);
  if (onScreen("train")) checkTraining(shownBoard());
  const setAside = Object.keys(localStorage).filter((key) => key.includes(":damaged-"));
  same("saves set aside as damaged", setAside, []);
  return new Map(boards.map((board) => [board, checkBoard(board)]));
}
