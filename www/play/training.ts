/** Training on a board's own round: deals each task, judges its jumps, and has it rated. */

import { find } from "../engine/catalog";
import { askCoach } from "../engine/coach";
import type { Records } from "../engine/records";
import type { BegunTask, Rating, Snapshot, Task } from "../generated/types";
import { BULB, FORWARD, RESTART, UNDO } from "../ui/icons";
import { whenIdle } from "../ui/idle";
import { announcement, complaintAbout } from "../words/round";
import { reasonText } from "../words/reasons";
import {
  boardModel,
  Controller,
  hasMoved,
  type News,
  type Tool,
  type ViewModel,
} from "./controller";
import type { RoundController } from "./round";
import { playedRound } from "./round-context";
import { study } from "./study";
import { remarkOn, resultText, type TrainingWords } from "./training-text";
import { type Miss, Work } from "./training-work";

type Figure = [value: string, caption: string];

export interface TrainingModel extends ViewModel {
  figures: [standing: Figure, count: Figure];
  /** The board that puzzles are dealt on. A drill is on its round's board, and offers no choice. */
  board: string | undefined;
  aim: string;
  banner?: { solved: boolean; title: string; detail: string };
}

export class TrainingController extends Controller<TrainingModel> {
  readonly #round: RoundController;
  readonly #t: TrainingWords;
  readonly #records: Records;
  readonly #signal: AbortSignal;
  #rating: Rating;
  #work!: Work;
  #ready: Task | undefined;
  #complaint: string | undefined;
  #asking = new AbortController();

  /** Starts on the drill `first`, or else where the player left off. Works until `signal` aborts. */
  constructor(
    round: RoundController,
    t: TrainingWords,
    records: Records,
    signal: AbortSignal,
    first?: Task | null,
  ) {
    super();
    [this.#round, this.#t, this.#records, this.#signal] = [round, t, records, signal];
    this.#rating = records.ask("rating", null);
    round.subscribe((_, news) => this.#hear(news));
    signal.addEventListener("abort", () => this.#asking.abort());
    const begun = records.ask("begun", null);
    if (begun && (!first || first.fingerprint === begun.task.fingerprint)) this.#resume(begun);
    else this.#deal(first ?? records.ask("drill", null));
  }

  get model(): TrainingModel {
    const t = this.#t;
    const { snapshot } = this.#round;
    const work = this.#work;
    const { task, miss, solved } = work;
    const { rating, provisional, order } = this.#rating;
    const { pegs, moves } = snapshot.state;
    const number = (count: number): string => t("number", { count });
    const title = solved ? t("ending.solved") : t("missed");
    return {
      ...boardModel(t, snapshot, work.marks(snapshot)),
      figures: [
        // An early rating swings too much to be worth showing.
        provisional
          ? [`#${number(Math.max(order.turn, 1))}`, t("puzzle")]
          : [String(rating), t("rating")],
        task.moves
          ? [`${moves}/${task.moves}`, t("moves")]
          : [number(pegs.length), t("status.pegsLeft", { count: pegs.length })],
      ],
      board: work.task.kind === "drill" ? undefined : order.board,
      aim: t(`aim.${task.kind}`, { count: task.moves ?? 0 }),
      banner: work.isOver ? { solved, title, detail: resultText(t, work, provisional) } : undefined,
      message: {
        text: this.#complaint ?? remarkOn(t, snapshot, work),
        problem: Boolean(this.#complaint ?? miss),
      },
      tools: this.#tools(),
    };
  }

  tap(hole: string): void {
    this.#round.tap(hole);
  }

  select(hole: string | null): void {
    this.#round.select(hole);
  }

  chooseBoard(board: string): void {
    this.#giveUp();
    this.#rating = this.#records.ask("rating", board);
    this.#ready = undefined;
    this.#deal(null);
  }

  /** Puts this task on the board, or else a new puzzle. */
  #deal(given: Task | null): void {
    const task = given ?? this.#ready ?? find("task", this.#rating.order);
    this.#ready = undefined;
    if (!given) this.#records.ask("dealt", task.fingerprint);
    this.#rating = this.#records.ask("rating", null);
    this.#work = new Work(task);
    this.#round.send({ load: { setup: task.setup, slot: "training" } });
    study(this.#records, this.#takeCoach()).catch(() => undefined);
  }

  /** The jumps are the player's own, and so they are tapped: given jumps would count as help. */
  #resume({ task, jumps, helped }: BegunTask): void {
    this.#deal(task);
    if (helped) this.#round.send({ shown: "hint" });
    for (const hole of jumps.flatMap((jump) => jump.split("-"))) this.tap(hole);
  }

  /** Stores the first try as it stands, so that neither closing nor a reload drops it. */
  #keep(): void {
    const { task, result } = this.#work;
    const { history: jumps, assisted: helped } = this.#round.snapshot.state;
    if (!result) this.#records.ask("begun", { task, jumps, helped });
  }

  /** Cancels the coach's open question, so that the next need not wait, and returns its signal. */
  #takeCoach(): AbortSignal {
    this.#asking.abort();
    this.#asking = new AbortController();
    if (this.#signal.aborted) this.#asking.abort();
    return this.#asking.signal;
  }

  #hear(news: News): void {
    const t = this.#t;
    const last = news.steps?.at(-1);
    if (!last) return this.publish();
    const [work, wasOver] = [this.#work, this.#work.isOver];
    for (const step of news.steps ?? []) {
      const miss = hasMoved(step) ? work.judge(step.snapshot) : undefined;
      if (miss?.verdict.code === "lost") this.#explain(miss, step.snapshot).catch(() => undefined);
      if (work.isOver && !work.result) this.#handIn(work, step.snapshot.state.assisted);
    }
    this.#keep();
    this.#complaint = complaintAbout(t, last);
    const { aim, banner, message } = this.model;
    const hasEnded = !wasOver && banner !== undefined;
    const event = announcement(t, last);
    const isNew = last.effect === "loaded";
    const more = hasEnded ? [banner.title, banner.detail] : isNew ? [aim] : [];
    this.publish({
      said: this.#complaint ?? [event, ...more, more.length > 0 ? message.text : ""].join(" "),
      nudge: news.nudge,
      cue: hasEnded ? (work.solved ? "won" : "lost") : last.effect === "jumped" ? "jump" : news.cue,
      celebrate: news.celebrate && work.solved,
      focus: hasEnded ? "main" : undefined,
    });
  }

  /** Without the coach, the miss still stands, with no reason. */
  async #explain(miss: Miss, snapshot: Snapshot): Promise<void> {
    const told = await askCoach("explanation", playedRound(snapshot), this.#takeCoach());
    if (!told?.proved || miss !== this.#work.miss) return;
    miss.told = told;
    this.publish({ alsoSaid: [reasonText(this.#t, told, snapshot)] });
  }

  /** Hands in the first try, and has the next task ready for the new rating. */
  #handIn(work: Work, helped: boolean): void {
    const { task, solved } = work;
    const { fingerprint, difficulty } = task;
    work.result = this.#records.ask("tried", { fingerprint, difficulty, solved, helped });
    this.#rating = this.#records.ask("rating", null);
    whenIdle(() => {
      if (work === this.#work && !this.#signal.aborted)
        this.#ready ??= find("task", this.#rating.order);
    });
  }

  #hint(): void {
    this.#work.hints++;
    this.#complaint = undefined;
    this.#round.send({ shown: "hint" });
    this.#keep();
    this.publish({ said: this.model.message.text });
  }

  /** As after help, a skipped puzzle is unrated, and a skipped drill rests as a missed one does. */
  #giveUp(): void {
    if (!this.#work.result) this.#handIn(this.#work, true);
  }

  /** Drills and puzzles take turns, and a puzzle that a drill has interrupted comes back. */
  #next(): void {
    const isDrill = this.#work.task.kind === "drill";
    this.#giveUp();
    const begun = this.#records.ask("begun", null);
    if (begun) this.#resume(begun);
    else this.#deal(isDrill ? null : this.#records.ask("drill", null));
  }

  #tools(): Tool[] {
    const [t, round, { miss, isOver }] = [this.#t, this.#round, this.#work];
    const onward = { icon: FORWARD, label: t(isOver ? "next" : "skip"), run: () => this.#next() };
    const retry = { icon: RESTART, label: t("load.retry"), run: () => round.send({ seek: 0 }) };
    const hint = { id: "hint", icon: BULB, label: t("tool.hint"), run: () => this.#hint() };
    return [
      {
        id: "undo",
        icon: UNDO,
        label: t("tool.undo"),
        disabled: round.snapshot.state.history.length === 0,
        run: () => round.send("undo"),
      },
      { ...hint, hidden: isOver },
      { id: "onward", ...onward, hidden: !miss },
      { id: "main", ...(miss ? retry : onward), primary: isOver },
    ];
  }
}
