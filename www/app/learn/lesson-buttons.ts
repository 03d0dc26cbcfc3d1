/** The row of buttons under a lesson's board. They stay in place, so that focus does. */

import { ToolButton } from "../../element/tool-button";
import { button, h, setText } from "../../ui/dom";
import { BACK, BULB, FORWARD, UNDO } from "../../ui/icons";
import type { Attempt } from "./attempt";
import type { Course } from "./course";
import { PAUSE, PLAY } from "./icons";

export type Press = "undo" | "hint" | "forward" | "run" | "main";

export interface MainButton {
  label: string;
  /** It is the thing to do now, and not just a way out. */
  isDue: boolean;
}

export class LessonButtons {
  readonly root: HTMLElement;
  readonly main: HTMLElement;
  readonly #course: Course;
  readonly #tools: Record<"undo" | "hint" | "backward" | "run" | "forward", ToolButton>;

  constructor(course: Course, press: (name: Press) => void) {
    const pressing = (name: Press) => (): void => {
      press(name);
    };
    this.#course = course;
    this.#tools = {
      undo: new ToolButton("chip", UNDO, pressing("undo")),
      hint: new ToolButton("chip", BULB, pressing("hint")),
      backward: new ToolButton("chip wordless", BACK, pressing("undo")),
      run: new ToolButton("chip wordless", PLAY, pressing("run")),
      forward: new ToolButton("chip wordless", FORWARD, pressing("forward")),
    };
    this.main = button({ class: "chip lesson-main", onclick: pressing("main") });
    const tools = Object.values(this.#tools).map(({ root }) => root);
    this.root = h("div", { class: "lesson-buttons" }, ...tools, this.main);
  }

  render(attempt: Attempt, isRunning: boolean, { label, isDue }: MainButton): void {
    const { t, app } = this.#course;
    const { undo, hint, backward, run, forward } = this.#tools;
    const { task } = attempt.exercise;
    const watches = task === "watch";
    const plays = !watches && task !== "read";
    const [hasJumps, hasNext] = [attempt.jumps.length > 0, attempt.next !== undefined];
    const isOpen = hasNext || attempt.verdict === "offPlan";
    undo.update(app.words("tool.undo"), plays && !attempt.mistake, hasJumps);
    hint.update(app.words("tool.hint"), plays && isOpen && task !== "guided", true);
    backward.update(t("do.backward"), watches, hasJumps);
    run.update(t(isRunning ? "do.pause" : "do.run"), watches, hasNext);
    run.root.querySelector("path")?.setAttribute("d", isRunning ? PAUSE : PLAY);
    forward.update(t("do.forward"), watches, hasNext);
    setText(this.main, label);
    this.main.classList.toggle("primary", isDue);
  }
}
