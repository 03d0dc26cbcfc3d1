/** The errands that pass something on: a result as a challenge, and the progress as text. */

import { same } from "./check.js";
import { ANY, answer, choosing, state } from "./on-board.js";
import { goTo } from "./on-screens.js";
import { pick, random } from "./random.js";
import { all, dialog, inBoard, one, shownBoard, slotOf, tool, words } from "./view.js";

function* playOut(next) {
  while (state().legal.length > 0) {
    const [from, to] = next().split("-");
    if (state().selected !== from) yield choosing(from);
    yield choosing(to);
  }
}

/** Finishes the round, shares it, opens that link, and plays the same game again. */
export function* challenge() {
  if (!slotOf(shownBoard())) return;
  yield* playOut(() => pick(state().legal));
  const { history, pegs } = state();
  if (history.length === 0) return;
  const box = () => one("#screen textarea[readonly]");
  yield { kind: "challenge", tap: tool("share"), until: box };
  yield { kind: "challenge", open: /#\/s\/\w+/.exec(box().value)[0] };
  // A puzzle's own round is resumed.
  if (state().history.length > 0) yield { kind: "restart", tap: tool("restart"), history: ANY };
  if (dialog()) yield* answer(true);
  yield* playOut(() => history[state().history.length]);
  same("pegs left in a challenge", state().pegs, pegs);
  const [own, theirs] = all(".scorecard b", shownBoard().shadowRoot).map((it) => it.textContent);
  same("the scorecard is on show", inBoard(".scorecard").checkVisibility(), true);
  same("the same game's result", own, theirs);
}

/** Pastes the device's own progress, which adds nothing, or half of it, which is refused. */
export function* moveProgress(isWhole = random() < 0.6) {
  yield* goTo("sync");
  const [copy, paste] = all(".copy-and-paste button");
  const outcome = () => all("#screen .outcome").at(-1);
  const isCopied = () => outcome().textContent === words()["move.copied"];
  yield { kind: "move", tap: copy, until: isCopied };
  if (!isWhole) {
    const cut = async () => {
      const text = await navigator.clipboard.readText();
      await navigator.clipboard.writeText(text.slice(0, text.length / 2));
    };
    yield { kind: "move", run: cut };
  }
  yield { kind: "move", tap: paste, until: () => outcome().textContent && !isCopied() };
  same(`"${outcome().textContent}" is a refusal`, "problem" in outcome().dataset, !isWhole);
}
