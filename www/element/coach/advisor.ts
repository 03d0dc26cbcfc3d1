/** Hints and the live coach. An answer is shown only for the position that it was asked about. */

import { ends } from "../../board/board-view";
import { askCoach, startCoach } from "../../engine/coach";
import type { Analysis, Hint, Topic } from "../../generated/types";
import { whenIdle } from "../../ui/idle";
import type { Action } from "../message-line";
import type { Table } from "../table";
import { errorText, type Words } from "../wording";
import { Demonstration } from "./demonstration";

/** An answer quicker than this needs no "Thinking…". */
const PATIENCE_MS = 200;

function outlook(t: Words, { best: count, exact, winnable }: Analysis | Hint): string {
  if (winnable !== false) return t(exact ? "coach.best" : "coach.found", { count });
  if (count === 1) return t("coach.offTarget");
  return t(exact ? "coach.lost" : "coach.lostFound", { count });
}

export class Advisor {
  readonly #table: Table;
  readonly #demonstration: Demonstration;
  /** Everything that advice depends on. When it changes, the advice is withdrawn. */
  #subject = "";
  #asking = new AbortController();
  #presses = 0;
  #hint: Hint | undefined;
  #analysis: Analysis | undefined;
  /** The live coach has yet to look at this position. It waits for the board to be on screen. */
  #analysisIsDue = false;
  #warmed = false;

  constructor(table: Table) {
    this.#table = table;
    this.#demonstration = new Demonstration(table);
  }

  /** The first press marks the peg, and the second shows its jump. */
  hint(): void {
    this.#demonstration.stop();
    if (++this.#presses > 1) this.#show();
    else void this.#ask("hint");
  }

  /** Catches up with the table, after any step or change of options. */
  follow(): void {
    const { snapshot, options, t, onScreen } = this.#table;
    const { history, goal, status, selected } = snapshot.state;
    const allowed = options.controls.includes("hint");
    const live = allowed && options.coach && status === "playing";
    const subject = [snapshot.roundId, goal, history, allowed, live, t.language].join();
    if (!onScreen) this.#demonstration.pause();
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#asking.abort();
      this.#asking = new AbortController();
      const hadAdvice = this.#presses > 0 || this.#analysis;
      this.#presses = 0;
      this.#hint = this.#analysis = undefined;
      this.#analysisIsDue = false;
      if (this.#demonstration.carriesOn()) return;
      if (hadAdvice) this.#table.advise(undefined);
      this.#analysisIsDue = live;
    } else if (this.#analysis && selected) {
      this.#markAssisted();
    }
    if (this.#analysisIsDue && onScreen) {
      this.#analysisIsDue = false;
      void this.#ask("analysis");
    }
    if (allowed && history.length > 0 && !this.#warmed) {
      this.#warmed = true;
      // A failure is reported if a hint is asked for.
      whenIdle(() => void startCoach().catch(() => undefined));
    }
  }

  async #ask(topic: Exclude<Topic, "review">): Promise<void> {
    const table = this.#table;
    const { signal } = this.#asking;
    const slow = setTimeout(() => {
      if (!signal.aborted) table.advise({ text: table.t("coach.thinking") });
    }, PATIENCE_MS);
    try {
      const answer = await askCoach(topic, table.round, signal);
      if (signal.aborted) return;
      if ("line" in answer) this.#hint = answer;
      else this.#analysis = answer;
      this.#show();
    } catch (error) {
      if (signal.aborted) return;
      this.#presses = 0;
      table.advise({
        text: table.t("coach.failed", { cause: errorText(table.t, error) }),
        problem: true,
      });
    } finally {
      clearTimeout(slow);
    }
  }

  #markAssisted(): void {
    if (!this.#table.snapshot.state.assisted) this.#table.send("assist");
  }

  #show(): void {
    const table = this.#table;
    const { t } = table;
    const { history, selected } = table.snapshot.state;
    const [hint, analysis] = [this.#hint, this.#analysis];
    const keeps = Object.fromEntries(analysis?.jumps.map((it) => [it.jump, it.keeps]) ?? []);
    // An untouched board gives nothing away, so the coach can still be switched off in time.
    if (hint ?? (analysis && (history.length > 0 || selected))) this.#markAssisted();
    if (!hint?.line[0]) {
      if (analysis) table.advise({ text: outlook(t, analysis) }, { keeps });
      return;
    }

    const { from, to } = ends(hint.line[0]);
    const isFirst = this.#presses === 1;
    const pointer = isFirst ? t("hint.peg", { hole: from }) : t("hint.jump", { from, to });
    const unproved = !hint.exact && t("hint.unproved");
    const text =
      isFirst && hint.winnable === false
        ? outlook(t, hint)
        : [pointer, unproved].filter(Boolean).join(" ");
    const actions: Action[] = [
      { label: t("coach.showMe"), run: () => this.#demonstration.start(hint.line) },
    ];
    const { lastWinnable } = hint;
    if (lastWinnable !== null && table.options.controls.includes("undo")) {
      actions.unshift({ label: t("coach.goBack"), run: () => table.send({ seek: lastWinnable }) });
    }
    table.advise(
      { text, actions },
      { keeps, rings: [from], arrows: isFirst ? [] : [{ from, to }] },
    );
  }
}
