/** Above the board: pegs left, the clock and the goal, or the result once the round is over. */

import { GOALS, type Status } from "../play/round-text";
import { fill, h, setAttribute, setText } from "../ui/dom";
import { clockText } from "../words/messages";

/** Two em spaces. No part of what follows the name can then show in the closed picker. */
const GAP = "\u2003\u2003";

function figure(part: string): { root: HTMLElement; value: HTMLElement; caption: HTMLElement } {
  const [value, caption] = [h("b"), h("span")];
  return { root: h("p", { class: "figure", part }, value, " ", caption), value, caption };
}

export class StatusBar {
  readonly #pegs = figure("pegs");
  readonly #time = figure("time");
  readonly #picker = h("select", { part: "goal" }, ...GOALS.map((value) => h("option", { value })));
  /** Unseen, it makes the closed picker as wide as the goal's name, which cuts off the rest. */
  readonly #goalName = h("span");
  readonly #pickerFrame = h("span", { class: "picker goals" }, this.#goalName, this.#picker);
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
    this.#picker.addEventListener("change", () => setGoal(this.#picker.value));
  }

  show({ status }: { status: Status }): void {
    const { figures, goals, clock, banner } = status;
    for (const part of [this.#pegs.root, this.#time.root, this.#aim])
      setAttribute(part, "hidden", !figures);
    if (figures) {
      setText(this.#pegs.value, figures.pegs);
      setText(this.#pegs.caption, figures.pegsCaption);
      setText(this.#time.caption, figures.timeCaption);
      setText(this.#aim, figures.aim);
    }
    setAttribute(this.#pickerFrame, "hidden", !goals);
    if (goals) {
      setAttribute(this.#picker, "aria-label", goals.label);
      goals.names.forEach((name, index) =>
        setText(this.#picker.options[index] as Element, name + GAP + goals.asks[index]),
      );
      setText(this.#goalName, goals.names[GOALS.indexOf(goals.chosen)] ?? "");
      if (this.#picker.value !== goals.chosen) this.#picker.value = goals.chosen;
    }
    this.#runClock(clock);

    setAttribute(this.#status, "hidden", Boolean(banner));
    setAttribute(this.#banner, "hidden", !banner);
    setAttribute(this.#banner, "data-ending", banner?.ending);
    fill(
      this.#banner,
      banner?.lead && h("small", {}, `${banner.lead} `),
      banner && h("strong", {}, banner.title),
      banner && h("span", {}, banner.detail),
      banner?.rank && h("b", {}, banner.rank),
    );
  }

  #runClock({ elapsedMs, running, readAt }: Status["clock"]): void {
    clearTimeout(this.#tick);
    const show = (): void => {
      const now = elapsedMs + (running ? performance.now() - readAt : 0);
      setText(this.#time.value, clockText(now));
      if (running) this.#tick = window.setTimeout(show, 1000 - (now % 1000));
    };
    show();
  }
}
