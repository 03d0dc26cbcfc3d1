/** A lesson on screen: what to do, the board, how it is going, and the way on. */

import { BoardView } from "../../board/board-view";
import { giveFeedback } from "../../element/feedback";
import { MessageLine } from "../../element/message-line";
import { holeLabel, movableText } from "../../element/wording";
import type { Command, Lesson } from "../../generated/types";
import { fill, h, setAttribute, setText } from "../../ui/dom";
import { Attempt } from "./attempt";
import type { Course } from "./course";
import { LessonButtons, type MainButton, type Press } from "./lesson-buttons";
import { arrowText, remark, ringsText, stepText } from "./wording";

const RUN_PACE_MS = 750;

export class LessonView {
  readonly root: HTMLElement;
  readonly #course: Course;
  readonly #lesson: Lesson;
  readonly #attempt: Attempt;
  readonly #buttons: LessonButtons;
  readonly #board = new BoardView({
    tap: (hole) => {
      this.#send({ tap: hole });
    },
    select: (hole) => {
      this.#send({ select: hole });
    },
    displayed: () => undefined,
  });
  readonly #steps = h("div", { class: "lesson-steps", role: "img" });
  readonly #task = h("p", { class: "lesson-task" });
  readonly #marksText = h("p", { class: "spoken" });
  readonly #remark = h("p", { class: "lesson-remark" });
  readonly #voice = new MessageLine();
  #index = 0;
  #runner: number | undefined;

  constructor(course: Course, lesson: Lesson, index: number, signal: AbortSignal) {
    this.#course = course;
    this.#lesson = lesson;
    this.#attempt = new Attempt(signal);
    this.#buttons = new LessonButtons(course, (name) => {
      this.#press(name);
    });
    this.root = h(
      "div",
      { class: "lesson" },
      h("div", { class: "lesson-top" }, this.#steps, this.#task, this.#marksText),
      h("div", { class: "lesson-stage" }, this.#board.root),
      h("div", { class: "lesson-bottom" }, this.#remark, this.#buttons.root),
      this.#voice.live,
    );
    this.root.addEventListener("keydown", (event) => {
      if (this.#key(event)) event.preventDefault();
    });
    this.#board.holes.root.setAttribute("aria-label", course.app.words("board.name"));
    this.#board.holes.root.setAttribute("aria-description", course.app.words("board.keys"));
    // The player may have left while the lesson was loading.
    if (signal.aborted) return;
    this.#board.connect(signal);
    signal.addEventListener("abort", () => {
      this.#stop();
    });
    this.#open(index in lesson.exercises ? index : 0);
  }

  #open(index: number): void {
    const { exercises, id } = this.#lesson;
    const exercise = exercises[index];
    if (!exercise) return;
    this.#index = index;
    // A reload comes back to this step, while Back still leaves the lesson in one press.
    history.replaceState(history.state, "", `#/learn/${id}/${index + 1}`);
    const progress = this.#course.t("progress", { step: index + 1, count: exercises.length });
    setAttribute(this.#steps, "aria-label", progress);
    fill(this.#steps, ...exercises.map((_, place) => h("i", { "data-reached": place <= index })));
    setText(this.#task, this.#course.text(`step.${exercise.id}`));
    this.#attempt.begin(exercise);
    this.#render();
  }

  get #isLast(): boolean {
    return this.#index === this.#lesson.exercises.length - 1;
  }

  get #isSettled(): boolean {
    return this.#attempt.verdict === "done" || this.#attempt.mistake !== undefined;
  }

  #send(command: Command): void {
    const attempt = this.#attempt;
    const held = attempt.step.snapshot.state.selected;
    const wasOnBoard = this.#board.root.matches(":focus-within");
    attempt.send(command);
    const { effect, snapshot } = attempt.step;
    if (this.#isSettled) this.#stop();
    this.#report();
    if (effect !== "jumped" && remark(this.#course, attempt).tone === "bad")
      this.#board.nudge(snapshot.state.selected ?? held ?? "");
    const isDone = effect === "jumped" && attempt.verdict === "done";
    if (isDone && snapshot.state.perfect) this.#board.celebrate();
    if (isDone && this.#isLast) this.#course.finish(this.#lesson);
    if (effect === "jumped" && this.#isSettled && wasOnBoard) this.#buttons.main.focus();
    const status = isDone ? "won" : attempt.mistake ? "lost" : "playing";
    const judged = { ...snapshot, state: { ...snapshot.state, status } } as const;
    giveFeedback({ effect, snapshot: judged }, this.#course.app.settings);
  }

  #press(name: Press): void {
    const attempt = this.#attempt;
    const wasRunning = this.#runner !== undefined;
    this.#stop();
    if (name === "undo") attempt.undo();
    if (name === "hint") attempt.hint();
    if (name === "main") this.#moveOn();
    else if (name === "forward") this.#forward();
    else if (name === "run" && !wasRunning) this.#run();
    else this.#report();
  }

  #forward(): void {
    const { next } = this.#attempt;
    if (next) this.#send({ play: next });
  }

  #run(): void {
    this.#runner = setInterval(() => {
      this.#forward();
    }, RUN_PACE_MS);
    this.#forward();
  }

  #stop(): void {
    clearInterval(this.#runner);
    this.#runner = undefined;
  }

  #moveOn(): void {
    const attempt = this.#attempt;
    if (attempt.mistake) {
      attempt.rewind();
      this.#report();
    } else if (this.#isLast) {
      if (attempt.exercise.task === "watch") this.#course.finish(this.#lesson);
      location.hash = this.#exit().href;
      return;
    } else {
      this.#open(this.#index + 1);
      this.#voice.speak(`${this.#task.textContent} ${this.#marksText.textContent}`);
    }
    if (attempt.exercise.task !== "read") this.#board.holes.focus();
  }

  #exit(): { label: string; href: string } {
    const { t, lessons } = this.#course;
    const { task } = this.#attempt.exercise;
    const next = lessons[lessons.indexOf(this.#lesson) + 1];
    if (task === "recall") return { label: t("do.play"), href: "#/" };
    if (task === "watch" || !next) return { label: t("do.finish"), href: "#/learn" };
    return { label: t("do.nextLesson"), href: `#/learn/${next.id}` };
  }

  #mainButton(): MainButton {
    const { t } = this.#course;
    const { mistake, verdict, exercise } = this.#attempt;
    if (mistake) return { label: t("do.retry"), isDue: true };
    const isDue = verdict === "done";
    if (!isDue && exercise.task !== "watch") return { label: t("do.skip"), isDue };
    return { label: this.#isLast ? this.#exit().label : t("do.next"), isDue };
  }

  /** The keys of the main board. Says whether the key meant something. */
  #key({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const chord = (ctrlKey || metaKey ? "mod+" : "") + (altKey ? "alt+" : "") + key.toLowerCase();
    const { snapshot } = this.#attempt.step;
    if (chord === "u" || chord === "mod+z") this.#press("undo");
    else if (chord === "h") this.#press("hint");
    else if (chord === "m") this.#voice.speak(movableText(this.#course.app.words, snapshot));
    else if (chord === "escape" && snapshot.state.selected) this.#send({ select: null });
    else return false;
    return true;
  }

  #report(): void {
    const [course, attempt] = [this.#course, this.#attempt];
    const marksBefore = this.#marksText.textContent;
    this.#render();
    const marks = this.#marksText.textContent;
    const newRings = marksBefore.includes(ringsText(course, attempt)) ? "" : marks;
    this.#voice.speak(`${stepText(course, attempt)} ${newRings || arrowText(course, attempt)}`);
  }

  #render(): void {
    const [course, attempt] = [this.#course, this.#attempt];
    const { snapshot } = attempt.step;
    const marks = attempt.marks();
    const hadFocus = this.root.matches(":focus-within");
    const label = (hole: string): string =>
      holeLabel(course.app.words, snapshot, marks, hole) +
      (marks.rings?.includes(hole) ? `, ${course.t("hole.ringed")}` : "");
    this.#board.show({ snapshot, marks, label, locked: this.#isSettled });
    const { text, tone } = remark(course, attempt);
    setText(this.#remark, text);
    setAttribute(this.#remark, "data-tone", tone);
    setText(this.#marksText, `${ringsText(course, attempt)} ${arrowText(course, attempt)}`);
    this.#buttons.render(attempt, this.#runner !== undefined, this.#mainButton());
    if (hadFocus && !this.root.querySelector(":focus:not([hidden])")) this.#buttons.main.focus();
  }
}
