/** The buttons under the thumb, and the keys that stand for them. */

import type { State } from "../generated/types";
import { button, h } from "../ui/dom";
import { BULB, CHART, REDO, RESTART, UNDO } from "../ui/icons";
import { keyOf } from "../ui/keys";
import type { Message } from "./message-line";
import { openSheet } from "./sheet";
import type { Table } from "./table";
import { ToolButton } from "./tool-button";
import { movableText, type Words } from "./wording";

const LONG_ROUND = 6;

/** Such a round is not given up without a question. */
export const isLongRound = ({ status, history }: State): boolean =>
  status === "playing" && history.length >= LONG_ROUND;

/** What follows the heading of that question. */
export function restartQuestion(
  t: Words,
  { history }: State,
  confirmLabel: string,
  answer: (restart: boolean) => void,
): HTMLElement[] {
  const choice = (restart: boolean, label: string): HTMLElement =>
    button(
      { class: restart ? "chip primary" : "chip", part: "button", onclick: () => answer(restart) },
      label,
    );
  return [
    h("p", {}, t("restart.cost", { count: history.length })),
    h("div", { class: "actions" }, choice(false, t("restart.keep")), choice(true, confirmLabel)),
  ];
}

export class Toolbar {
  readonly root: HTMLElement;
  readonly #table: Table;
  readonly #undo: ToolButton;
  readonly #redo: ToolButton;
  readonly #hint: ToolButton;
  readonly #review: ToolButton;
  readonly #restart: ToolButton;

  constructor(table: Table) {
    this.#table = table;
    this.#undo = new ToolButton("undo", UNDO, () => table.send("undo"));
    this.#redo = new ToolButton("redo", REDO, () => table.send("redo"));
    this.#hint = new ToolButton("hint", BULB, () => table.advisor.hint());
    this.#review = new ToolButton("review", CHART, () => void table.review());
    this.#restart = new ToolButton("restart", RESTART, () => {
      this.#askToRestart();
    });
    const tools = {
      undo: this.#undo,
      redo: this.#redo,
      hint: this.#hint,
      review: this.#review,
      restart: this.#restart,
    };
    for (const [name, { root }] of Object.entries(tools)) root.part.add(name);
    this.root = h(
      "div",
      { class: "tools", part: "controls" },
      ...Object.values(tools).map(({ root }) => root),
    );
  }

  render({ actions = [] }: Message): void {
    const { t, snapshot, options } = this.#table;
    const { history, status } = snapshot.state;
    const started = history.length > 0;
    const over = status !== "playing";
    this.#undo.update(t("tool.undo"), options.controls.includes("undo"), started);
    this.#redo.update(t("tool.redo"), options.controls.includes("undo"), snapshot.canRedo);
    this.#hint.update(t("tool.hint"), options.controls.includes("hint") && !over, true);
    this.#review.update(t("tool.review"), options.controls.includes("review") && over, started);
    this.#restart.update(
      t(over ? "tool.again" : "tool.restart"),
      options.controls.includes("restart"),
      true,
    );
    this.#restart.root.classList.toggle("primary", over && !actions.some((it) => it.primary));
  }

  /** Says whether the key meant something. */
  press(event: KeyboardEvent): boolean {
    const { ctrlKey, metaKey, altKey, shiftKey } = event;
    const table = this.#table;
    const chord = (ctrlKey || metaKey ? "mod+" : "") + (altKey ? "alt+" : "") + keyOf(event);
    const tool = {
      u: this.#undo,
      r: this.#redo,
      h: this.#hint,
      "mod+z": shiftKey ? this.#redo : this.#undo,
      "mod+y": this.#redo,
    }[chord];
    if (tool && !tool.root.hidden) tool.root.click();
    else if (chord === "m") table.message.speak(movableText(table.t, table.snapshot));
    else if (chord === "escape" && table.snapshot.state.selected) table.send({ select: null });
    else return false;
    return true;
  }

  #askToRestart(): void {
    const table = this.#table;
    const { t } = table;
    const { state } = table.snapshot;
    if (!isLongRound(state)) {
      table.send("restart");
      return;
    }
    const answer = (restart: boolean): void => {
      sheet.close();
      if (restart) table.send("restart");
    };
    const sheet = openSheet(
      table.root,
      t("restart.question"),
      ...restartQuestion(t, state, t("tool.restart"), answer),
    );
  }
}
