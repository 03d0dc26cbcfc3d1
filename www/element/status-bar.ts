/** Above the board: pegs left, the clock and the goal, or the result once the round is over. */

import type { Goal, Snapshot } from "../generated/types";
import { fill, h, setAttribute, setText } from "../ui/dom";
import { clockText } from "../ui/messages";
import type { Control } from "./options";
import { endingText, goalText, type Words } from "./wording";

export const GOALS: Goal[] = ["easy", "medium", "classic", "hard"];

function figure(part: string): { root: HTMLElement; value: HTMLElement; caption: HTMLElement } {
  const [value, caption] = [h("b"), h("span")];
  return { root: h("p", { class: "figure", part }, value, " ", caption), value, caption };
}

export class StatusBar {
  readonly #pegs = figure("pegs");
  readonly #time = figure("time");
  readonly #picker = h("select", { part: "goal" }, ...GOALS.map((value) => h("option", { value })));
  readonly #pickerFrame = h("span", { class: "picker" }, this.#picker);
  readonly #aim = h("p", { class: "aim", part: "aim" });
  readonly #status = h(
    "div",
    { class: "status", part: "status" },
    this.#pegs.root,
    this.#pickerFrame,
    this.#time.root,
    this.#aim,
  );
  readonly #banner = h("div", { class: "banner", part: "banner", hidden: true });
  readonly root = h("div", { class: "top" }, this.#status, this.#banner);
  #tick: number | undefined;

  constructor(setGoal: (goal: string) => void) {
    this.#picker.addEventListener("change", () => {
      setGoal(this.#picker.value);
    });
  }

  render(t: Words, snapshot: Snapshot, controls: Control[], sharedRank?: string): void {
    const { state, ending } = snapshot;
    const count = state.pegs.length;
    setText(this.#pegs.value, t("number", { count }));
    setText(this.#pegs.caption, t("status.pegsLeft", { count }));
    setText(this.#time.caption, t("status.time"));
    setText(this.#aim, goalText(t, snapshot));
    setAttribute(this.#picker, "aria-label", t("status.goal"));
    GOALS.forEach((goal, index) => {
      setText(this.#picker.options[index] as Element, t(`goal.${goal}`));
    });
    if (this.#picker.value !== state.goal) this.#picker.value = state.goal;
    setAttribute(this.#pickerFrame, "hidden", !controls.includes("goal"));
    for (const part of [this.#pegs.root, this.#time.root, this.#aim])
      setAttribute(part, "hidden", !controls.includes("status"));
    this.#runClock(state.elapsedMs, snapshot.clockRunning);

    setAttribute(this.#status, "hidden", ending !== null);
    setAttribute(this.#banner, "hidden", ending === null);
    setAttribute(this.#banner, "data-ending", ending ?? false);
    const text = ending && endingText(t, snapshot, ending);
    fill(
      this.#banner,
      text && h("strong", {}, text.title),
      text && h("span", {}, text.detail),
      sharedRank && h("b", {}, sharedRank),
    );
  }

  #runClock(elapsedMs: number, running: boolean): void {
    clearTimeout(this.#tick);
    const readAt = performance.now();
    const show = (): void => {
      const now = elapsedMs + (running ? performance.now() - readAt : 0);
      setText(this.#time.value, clockText(now));
      if (running) this.#tick = window.setTimeout(show, 1000 - (now % 1000));
    };
    show();
  }
}
