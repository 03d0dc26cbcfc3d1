/** The buttons under the thumb, and the keys that stand for them. */

import type { State } from "../generated/types";
import { button, h } from "../ui/dom";
import { BULB, CHART, REDO, RESTART, UNDO } from "../ui/icons";
import { openSheet } from "./sheet";
import type { Table } from "./table";
import { ToolButton } from "./tool-button";
import { movableText } from "./wording";

const LONG_ROUND = 6;

/** Such a round is not given up without a question. */
export const isLongRound = ({ status, history }: State): boolean =>
  status === "playing" && history.length >= LONG_ROUND;

export class Toolbar {
  readonly root: HTMLElement;
  readonly #table: Table;
  readonly #undo: ToolButton;
  readonly #redo: ToolButton;
  readonly #hint: ToolButton;
  readonly #review: ToolButton;
  readonly #restart: ToolButton;
  #question: HTMLDialogElement | undefined;

  constructor(table: Table) {
    this.#table = table;
    this.#undo = new ToolButton("undo", UNDO, () => table.send("undo"));
    this.#redo = new ToolButton("redo", REDO, () => table.send("redo"));
    this.#hint = new ToolButton("hint", BULB, () => table.advisor.hint());
    this.#review = new ToolButton("review", CHART, () => void table.review());
    this.#restart = new ToolButton("restart", RESTART, () => {
      this.#askToRestart();
    });
    this.root = h(
      "div",
      { class: "tools", part: "controls" },
      this.#undo.root,
      this.#redo.root,
      this.#hint.root,
      this.#review.root,
      this.#restart.root,
    );
  }

  render(): void {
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
    this.#restart.root.classList.toggle("primary", over);
  }

  /** Says whether the key meant something. */
  press({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
    const table = this.#table;
    const chord = (ctrlKey || metaKey ? "mod+" : "") + (altKey ? "alt+" : "") + key.toLowerCase();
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
    const answer = (restart: boolean) => (): void => {
      this.#question?.close();
      if (restart) table.send("restart");
    };
    this.#question = openSheet(
      table.root,
      t("restart.question"),
      h("p", {}, t("restart.cost", { count: state.history.length })),
      h(
        "div",
        { class: "actions" },
        button({ class: "chip", part: "button", onclick: answer(false) }, t("restart.keep")),
        button({ class: "chip primary", part: "button", onclick: answer(true) }, t("tool.restart")),
      ),
    );
  }
}
