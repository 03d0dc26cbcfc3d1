/** Training on a board's own round: deals each task, judges its jumps, and has it rated. */

import { ends, type Marks } from "../board/picture";
import { find } from "../engine/catalog";
import { askCoach } from "../engine/coach";
import type { Records } from "../engine/records";
import type { Explanation, Rating, Snapshot, Task, TaskVerdict } from "../generated/types";
import { BULB, FORWARD, RESTART, UNDO } from "../ui/icons";
import { whenIdle } from "../ui/idle";
import { pegsOf, reasonText } from "../words/coach";
import type { Messages } from "../words/messages";
import { announcement, complaintAbout, goalText } from "../words/round";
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

export type TrainingWords = Messages<"train" | "coach">;

export interface TrainingModel extends ViewModel {
  figures: [value: string, caption: string][];
  board: string;
  aim: string;
  banner?: { solved: boolean; title: string; detail: string };
}

interface Miss {
  /** How many jumps stood after it. */
  played: number;
  jump: string;
  text: string;
  told?: Explanation;
}

/** One task on the board, through all its tries. */
interface Work {
  task: Task;
  /** The jump to make, while the task is on. */
  next?: string;
  miss?: Miss;
  solved?: boolean;
  hints: number;
  helped?: boolean;
  /** What the first try came to. Later ones change nothing. */
  result?: string;
  retried?: boolean;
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

  /** Starts on `first`, if there is one. Works until `signal` aborts. */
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
    this.#deal(first ?? records.ask("drill", null));
  }

  get model(): TrainingModel {
    const [t, { snapshot, options }] = [this.#t, this.#round];
    const { task, miss, solved = false, result = "" } = this.#work;
    const { rating, provisional, order } = this.#rating;
    const { pegs, moves } = snapshot.state;
    const number = (count: number): string => options.t("number", { count });
    return {
      ...boardModel(options.t, snapshot, this.#marks()),
      figures: [
        [String(rating), t(provisional ? "rating.provisional" : "rating")],
        task.moves
          ? [`${moves}/${task.moves}`, t("moves")]
          : [number(pegs.length), options.t("status.pegsLeft", { count: pegs.length })],
      ],
      board: order.board,
      aim: t(`aim.${task.kind}`, { count: task.moves ?? 0 }),
      banner: this.#isOver
        ? { solved, title: solved ? options.t("ending.solved") : t("missed"), detail: result }
        : undefined,
      message: {
        text: this.#complaint ?? this.#remark(),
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
    this.#rating = this.#records.ask("rating", board);
    this.#ready = undefined;
    this.#deal(null);
  }

  get #isOver(): boolean {
    return Boolean(this.#work.solved ?? this.#work.miss);
  }

  #deal(drill: Task | null): void {
    const task = drill ?? this.#ready ?? find("task", this.#rating.order);
    this.#ready = undefined;
    if (!drill) this.#records.ask("dealt", task.fingerprint);
    this.#rating = this.#records.ask("rating", null);
    this.#work = { task, hints: 0 };
    this.#round.send({ load: { setup: task.setup } });
    study(this.#records, this.#takeCoach()).catch(() => undefined);
  }

  /** Withdraws the question before, so that this one need not wait for it. */
  #takeCoach(): AbortSignal {
    this.#asking.abort();
    this.#asking = new AbortController();
    if (this.#signal.aborted) this.#asking.abort();
    return this.#asking.signal;
  }

  #hear(news: News): void {
    const { t: words } = this.#round.options;
    const last = news.steps?.at(-1);
    if (!last) return this.publish();
    const [work, wasOver] = [this.#work, this.#isOver];
    for (const step of news.steps ?? []) {
      if (step.effect === "undone" || step.snapshot.state.assisted) work.helped = true;
      if (hasMoved(step)) this.#judge(step.snapshot);
    }
    this.#complaint = complaintAbout(words, last);
    const { aim, banner, message } = this.model;
    const hasEnded = !wasOver && banner !== undefined;
    const event = announcement(words, last);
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

  #judge(snapshot: Snapshot): void {
    const work = this.#work;
    const { history } = snapshot.state;
    // Whatever is played after a miss is only for looking.
    if (work.miss && history.length >= work.miss.played) return;
    const { moves, keeping } = work.task;
    const verdict = find("judge", { round: playedRound(snapshot), moves, keeping });
    // Playing out a jump that was found is no new try.
    work.retried ||= work.result !== undefined && !(work.solved && verdict?.code === "solved");
    [work.miss, work.solved, work.next, work.hints] = [undefined, undefined, undefined, 0];
    if (!verdict) return;
    if (verdict.code === "going") return void (work.next = verdict.next);
    if (verdict.code === "solved") work.solved = true;
    else {
      const jump = history.at(-1) ?? "";
      work.miss = { played: history.length, jump, text: this.#missText(verdict) };
      if (verdict.code === "lost") this.#explain(work.miss, snapshot).catch(() => undefined);
    }
    work.result = work.retried ? this.#t("result.retry") : (work.result ?? this.#settle());
  }

  #missText(verdict: TaskVerdict): string {
    const t = this.#t;
    return verdict.code === "tooLong" ? t("miss.long", { count: verdict.moves }) : t("miss.lost");
  }

  /** Without the coach, the miss still stands, with no reason. */
  async #explain(miss: Miss, snapshot: Snapshot): Promise<void> {
    const told = await askCoach("explanation", playedRound(snapshot), this.#takeCoach());
    if (!told?.proved || miss !== this.#work.miss) return;
    const reason = reasonText(this.#t, told);
    Object.assign(miss, { told, text: `${miss.text} ${reason}` });
    this.publish({ alsoSaid: [reason] });
  }

  /** Stores the first try, and says what came of it. */
  #settle(): string {
    const [t, records, work] = [this.#t, this.#records, this.#work];
    const { task, solved = false, helped } = work;
    const { fingerprint, difficulty } = task;
    whenIdle(() => {
      if (work === this.#work && !this.#signal.aborted)
        this.#ready ??= find("task", this.#rating.order);
    });
    if (difficulty === null) {
      if (!solved || helped) return t("drill.soon");
      const count = records.ask("drilled", fingerprint);
      return count > 0 ? t("drill.again", { count }) : t("drill.learnt");
    }
    if (helped) return t("result.helped");
    const before = this.#rating.rating;
    records.ask("rate", [fingerprint, difficulty, solved]);
    const { rating } = (this.#rating = records.ask("rating", null));
    const change = `${rating < before ? "−" : "+"}${Math.abs(rating - before)}`;
    return t("result.rated", { rating: String(rating), change });
  }

  #remark(): string {
    const [t, { snapshot, options }] = [this.#t, this.#round];
    const { task, miss, solved, hints, next, helped, retried } = this.#work;
    const { history, legal, status } = snapshot.state;
    if (miss) return miss.text;
    if (solved) return status === "playing" ? t("solved.jump") : "";
    if (next && hints > 0) {
      const { from, to } = ends(next);
      return `${hints > 1 ? t("hint.jump", { from, to }) : t("hint.peg", { hole: from })} ${t("help.used")}`;
    }
    if (retried) return t("result.retry");
    if (helped) return t("help.used");
    const about = {
      finish: "",
      jump: t("about.jump", { count: task.keeping.length, choices: legal.length }),
      sweep: t("about.sweep"),
      drill: `${goalText(options.t, snapshot)}\n${t("about.drill")}`,
    }[task.kind];
    return history.length > 0
      ? ""
      : `${about} ${task.kind === "drill" ? "" : t("help.rule")}`.trim();
  }

  #marks(): Marks {
    const { miss, next, hints } = this.#work;
    if (miss?.played === this.#round.snapshot.state.history.length)
      return {
        arrows: [{ ...ends(miss.jump), poor: true }],
        warnings: miss.told && pegsOf(miss.told),
      };
    if (!next || hints === 0) return {};
    return hints > 1 ? { arrows: [ends(next)] } : { rings: [ends(next).from] };
  }

  #hint(): void {
    this.#work.hints++;
    [this.#work.helped, this.#complaint] = [true, undefined];
    this.publish({ said: this.#remark() });
  }

  #tools(): Tool[] {
    const [t, round, { task, miss }] = [this.#t, this.#round, this.#work];
    const { t: words } = round.options;
    const isOver = this.#isOver;
    // A drill and a puzzle take turns.
    const next = (): void =>
      this.#deal(task.kind === "drill" ? null : this.#records.ask("drill", null));
    const onward = { icon: FORWARD, label: t(isOver ? "next" : "skip"), run: next };
    const retry = { icon: RESTART, label: words("load.retry"), run: () => round.send({ seek: 0 }) };
    const hint = { id: "hint", icon: BULB, label: words("tool.hint"), run: () => this.#hint() };
    return [
      {
        id: "undo",
        icon: UNDO,
        label: words("tool.undo"),
        disabled: round.snapshot.state.history.length === 0,
        run: () => round.send("undo"),
      },
      { ...hint, hidden: isOver },
      { id: "onward", ...onward, hidden: !miss },
      { id: "main", ...(miss ? retry : onward), primary: isOver },
    ];
  }
}
