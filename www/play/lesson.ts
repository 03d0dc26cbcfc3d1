/** A lesson in play: what to do, how it is going, and the way on. */

import type { Records } from "../engine/records";
import type { Command, Lesson } from "../generated/types";
import { BACK, BULB, FORWARD, PAUSE, PLAY, UNDO } from "../ui/icons";
import { announcement } from "../words/round";
import {
  boardModel,
  Controller,
  type News,
  reactionTo,
  type Tool,
  type ViewModel,
} from "./controller";
import {
  arrowText,
  type LessonWords,
  type Outcome,
  type Remark,
  remarkOn,
  ringsText,
} from "./lesson-text";
import { LessonWork } from "./lesson-work";
import { LinePlayer } from "./line-player";
import { giveUpQuestion } from "./round-text";

const RUN_PACE_MS = 750;

export interface LessonModel extends ViewModel {
  /** Which of the lesson's exercises this is. */
  index: number;
  task: string;
  message: Remark;
  /** What a screen reader needs in place of the rings and the arrow. */
  marksText: string;
}

export interface LessonSetting {
  t: LessonWords;
  lesson: Lesson;
  /** The lesson after it, if there is one. */
  next: Lesson | undefined;
  records: Records;
  /** Leaves for the game as it stands, a new one on Hard, the list of lessons or the next lesson. */
  leave: (to: "game" | "hard" | "list" | "next") => void;
}

export class LessonController extends Controller<LessonModel> {
  readonly #setting: LessonSetting;
  readonly #work = new LessonWork();
  #index = 0;
  /** What the records made of the exercise, once it is done. */
  #outcome: Outcome | undefined;
  readonly #player = new LinePlayer({
    hasNext: () => this.#work.next !== undefined,
    step: () => this.#forward(),
    paceMs: () => RUN_PACE_MS,
  });

  constructor(setting: LessonSetting, index: number) {
    super();
    this.#setting = setting;
    this.#open(index in setting.lesson.exercises ? index : 0);
  }

  get model(): LessonModel {
    const { t } = this.#setting;
    const { step, exercise } = this.#work;
    const marks = this.#work.marks();
    const board = boardModel(t, step.snapshot, marks, { locked: this.#isSettled });
    const hole = (name: string): string =>
      board.labels.hole(name) + (marks.rings?.includes(name) ? `, ${t("hole.ringed")}` : "");
    return {
      ...board,
      labels: { ...board.labels, hole },
      index: this.#index,
      task: t(`step.${exercise.id}` as "step.tutorial-board"),
      message: remarkOn(t, this.#work, this.#outcome),
      marksText: `${ringsText(t, this.#work)} ${arrowText(t, this.#work)}`,
      tools: this.#tools(),
    };
  }

  tap(hole: string): void {
    if (!this.#isSettled) this.#send({ tap: hole });
  }

  select(hole: string | null): void {
    this.#send({ select: hole });
  }

  stop(): void {
    this.#player.pause();
  }

  get #isSettled(): boolean {
    return this.#work.verdict === "done" || this.#work.mistake !== undefined;
  }

  get #isLast(): boolean {
    return this.#index === this.#setting.lesson.exercises.length - 1;
  }

  #open(index: number): void {
    const exercise = this.#setting.lesson.exercises[index];
    [this.#index, this.#outcome] = [index, undefined];
    if (!exercise) return;
    this.#work.begin(exercise, this.#setting.records.ask("exercise", [exercise.id, null]));
  }

  /** Stores the jumps, so that leaving or a reload loses nothing. One that is done is ticked. */
  #keep(jumps = this.#work.jumps): void {
    const { records, lesson } = this.#setting;
    const { exercise, verdict, step } = this.#work;
    if (verdict !== "done") {
      this.#outcome = undefined;
      records.ask("exercise", [exercise.id, exercise.task === "watch" ? "" : jumps.join(" ")]);
    } else if (step.effect === "jumped" && !this.#outcome) {
      const counted = records.ask("solve", exercise.id);
      const again = records.ask("path", null).find((it) => it.waitsFor)?.waitsFor;
      const openSteps = this.#isLast ? records.ask("openSteps", null) : [];
      const skipped = openSteps.find((it) => it.lesson === lesson.id)?.step;
      this.#outcome = { counted, again, skipped };
    }
  }

  /** Does something to the work, and says what came of it. */
  #report(act: () => News | undefined): void {
    const { t } = this.#setting;
    const work = this.#work;
    const ringsBefore = ringsText(t, work);
    const news = act();
    this.#keep();
    const { text, tone } = remarkOn(t, work, this.#outcome);
    const event = announcement(t, work.step);
    const isComplaint = work.step.effect !== "jumped" && tone === "bad";
    const outcome = isComplaint ? text : tone === "count" ? event : `${event} ${text}`;
    const rings = ringsText(t, work);
    const said = [outcome, rings === ringsBefore ? "" : rings, arrowText(t, work)];
    this.publish({ ...news, said: said.join(" ") });
  }

  #send(command: Command): void {
    const work = this.#work;
    const before = work.step.snapshot;
    this.#report(() => {
      work.send(command);
      const { step, verdict, mistake } = work;
      const hasJumped = step.effect === "jumped";
      const status = verdict === "done" ? "won" : mistake ? "lost" : "playing";
      return {
        ...reactionTo(this.#setting.t, step, before, status),
        celebrate: hasJumped && verdict === "done" && step.snapshot.state.perfect,
        focus: hasJumped && this.#isSettled && "tap" in Object(command) ? "main" : undefined,
      };
    });
  }

  #forward(): void {
    const { next } = this.#work;
    if (next) this.#send({ play: next });
  }

  #hint(): void {
    this.#report(() => void this.#work.hint());
    this.#setting.records.ask("hinted", this.#work.exercise.id);
  }

  #begin(index: number): void {
    this.#open(index);
    const { task, marksText } = this.model;
    const focus = this.#work.exercise.task === "read" ? undefined : "board";
    this.publish({ said: `${task} ${marksText}`, focus });
  }

  #mainTool(): Pick<Tool, "label" | "primary" | "run"> {
    const { t, lesson, next, leave } = this.#setting;
    const work = this.#work;
    const { task } = work.exercise;
    if (work.mistake) {
      const run = (): void => this.#report(() => (work.rewind(), { focus: "board" }));
      return { label: t("do.retry"), primary: true, run };
    }
    if (this.#outcome?.counted === false)
      return { label: t("do.retry"), primary: true, run: () => this.#begin(this.#index) };
    const primary = work.verdict === "done";
    const isLast = this.#isLast;
    const to =
      task === "recall" ? "hard" : lesson.id === "tutorial" ? "game" : next ? "next" : "list";
    const labels = {
      game: "do.play",
      hard: "do.play",
      list: "do.finish",
      next: "do.nextLesson",
    } as const;
    const run = (): void => (isLast ? leave(to) : this.#begin(this.#index + 1));
    if (primary || task === "watch")
      return { label: t(isLast ? labels[to] : "do.next"), primary, run };
    const skip = { label: t("do.skip"), run: () => (this.#keep([]), run()) };
    // Jumps of earlier steps may still be on the board, and are not at stake.
    const { snapshot } = work.step;
    const own = { ...snapshot, state: { ...snapshot.state, history: work.jumps } };
    const question = work.jumps.length > 0 && giveUpQuestion(t, own, t("skip.question"), skip);
    return question ? { ...skip, run: () => this.publish({ question }) } : skip;
  }

  #tools(): Tool[] {
    const { t } = this.#setting;
    const work = this.#work;
    const { task } = work.exercise;
    const watches = task === "watch";
    const plays = !watches && task !== "read";
    const [atStart, atEnd] = [work.jumps.length === 0, work.next === undefined];
    const isOpen = !atEnd || work.verdict === "offPlan";
    const isRunning = this.#player.isPlaying;
    const report = (act?: () => void) => (): void => this.#report(() => void act?.());
    const tools: Tool[] = [
      {
        ...(watches
          ? { id: "undo", icon: BACK, label: t("do.backward") }
          : {
              id: "undo",
              icon: UNDO,
              label: t("tool.undo"),
              hidden: !plays || Boolean(work.mistake),
            }),
        // Or the last jump, played again, would pass for a whole game from memory.
        disabled: atStart || (task === "recall" && work.verdict === "done"),
        run: report(() => work.undo()),
      },
      {
        id: "hint",
        icon: BULB,
        label: t("tool.hint"),
        hidden: !plays || !isOpen || task === "guided",
        run: () => this.#hint(),
      },
      {
        id: "run",
        icon: isRunning ? PAUSE : PLAY,
        label: t(isRunning ? "do.pause" : "do.run"),
        hidden: !watches,
        disabled: atEnd,
        run: isRunning ? report() : () => this.#player.stepAndPlay(),
      },
      {
        id: "forward",
        icon: FORWARD,
        label: t("do.forward"),
        hidden: !watches,
        disabled: atEnd,
        run: () => this.#forward(),
      },
      { id: "main", ...this.#mainTool() },
    ];
    return tools.map((tool) => ({
      ...tool,
      wordless: watches && tool.id !== "main",
      run: () => (this.stop(), tool.run()),
    }));
  }
}
