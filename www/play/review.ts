/** The review of a round: a study board, on which nothing is recorded. */

import { ends, type Marks } from "../board/picture";
import { askCoach } from "../engine/coach";
import type {
  Analysis,
  Command,
  Explanation,
  MoveReview,
  Review,
  RoundSpec,
} from "../generated/types";
import { BACK, CLOSE, FORWARD, PAUSE, PLAY, RESTART } from "../ui/icons";
import { type CoachWords, type Figure, summaryFigures } from "../words/coach";
import type { Words } from "../words/messages";
import { announcement, complaintAbout } from "../words/round";
import { verdictNote } from "./advice";
import {
  type Action,
  boardModel,
  Controller,
  failure,
  type News,
  reactionTo,
  type Tool,
  type ViewModel,
} from "./controller";
import { ReviewBoard, type Variation } from "./review-board";
import { DeeperLook, type DeeperModel } from "./review-deeper";
import {
  type GradedSlip,
  headline,
  movesFigure,
  movesThroughout,
  pegsOf,
  slipNote,
  slipsOf,
  soundNote,
} from "./review-notes";
import { hasPar, type Note } from "./round-context";

const FLAG = "M6 21V4h12l-3 4.5 3 4.5H6";
const PACE_MS = 900;
/** Long enough to read a reason. */
const SLIP_PACE_MS = 5000;

export interface Chart {
  title: string;
  /** The fewest pegs or moves still possible: at the start, then after each jump. */
  best: number[];
  slips: GradedSlip[];
  /** What the picture shows, for those who cannot see it. */
  inWords: string[];
}

export interface ReviewModel extends ViewModel {
  /** How many of the round's own jumps stand. */
  at: number;
  chart?: Chart;
  figures: Figure[];
  deeper?: DeeperModel;
}

export interface ReviewSetting {
  t: Words;
  c: CoachWords;
  round: RoundSpec & { tag?: string };
  retry: (jumps: string[]) => void;
  close: () => void;
  /** Where a lesson is. Without it, the review gives the lesson's gist in place. */
  lessonAddress?: (id: string) => string;
  /** Ends the review. */
  signal: AbortSignal;
}

/** What the coach has said of the position in which the player is trying jumps. */
interface Trial {
  history: string;
  asking: AbortController;
  analysis?: Analysis;
  told?: Explanation | null;
}

export class ReviewController extends Controller<ReviewModel> {
  readonly #setting: ReviewSetting;
  readonly #board: ReviewBoard;
  readonly #deeper: DeeperLook;
  #review: Review | undefined;
  #moves: MoveReview | undefined;
  #chart: Chart | undefined;
  #figures: Figure[] = [];
  /** By the jump's index. `undefined` stands for one that has been asked for. */
  readonly #reasons = new Map<number, Explanation | null | undefined>();
  #trial: Trial | undefined;
  /** Stands under the board until the next step. */
  #problem: string | undefined;
  /** Stays in place of a review that never came. */
  #failure: Note | undefined;
  /** Set while it plays itself. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The player has gone somewhere, and is not to be moved from there. */
  #hasMoved = false;
  #showsLesson = false;

  constructor(setting: ReviewSetting) {
    super();
    this.#setting = setting;
    this.#board = new ReviewBoard(setting.round);
    this.#deeper = new DeeperLook({
      ...setting,
      changed: (said) => this.publish({ said }),
      takeIn: () => this.#load(),
      fail: (error) => this.#fail(error, setting.signal),
    });
    setting.signal.addEventListener("abort", () => {
      this.#pause();
      this.#trial?.asking.abort();
    });
  }

  get model(): ReviewModel {
    const { t, c } = this.#setting;
    const { snapshot, variation, at } = this.#board;
    const { marks: noted, ...message } = this.#note();
    const marks = snapshot.state.selected ? this.#landings(noted) : (noted ?? {});
    const failed = this.#failure?.text === this.#problem && this.#failure;
    const model = boardModel(t, snapshot, marks, { series: "review" });
    const hole = (name: string): string => {
      const finish = marks.finishes?.[`${snapshot.state.selected}-${name}`];
      return [
        model.labels.hole(name),
        finish && c(finish.exact ? "hole.finish" : "hole.found", { count: finish.best }),
        marks.warnings?.includes(name) && c("hole.ringed"),
      ]
        .filter(Boolean)
        .join(", ");
    };
    return {
      ...model,
      picture: { ...model.picture, coordinates: true },
      labels: { ...model.labels, hole },
      tools: this.#tools(),
      message: this.#problem
        ? { ...message, ...failed, text: this.#problem, problem: true }
        : message,
      chart: this.#chart,
      figures: this.#figures,
      deeper: this.#deeper.model,
      at: variation?.from ?? at,
    };
  }

  /**
   * Goes to the worst jump, unless told to stay at the start or to play out a solution in `par`.
   * Resolves when all is known.
   */
  start({ fromStart = false, par }: { fromStart?: boolean; par?: string[] } = {}): Promise<void> {
    if (par) this.#watchShorter(0, par);
    return this.#load(fromStart);
  }

  /** Goes to a place in the round. The slider speaks for itself, so it seeks `quietly`. */
  seek(jumps: number, quietly = false): void {
    this.#pause();
    this.#board.seek(jumps);
    this.#moved(quietly);
  }

  tap(hole: string): void {
    this.#press({ tap: hole });
  }

  select(hole: string | null): void {
    this.#press({ select: hole });
  }

  override escape(): boolean {
    const { variation } = this.#board;
    if (super.escape()) return true;
    if (variation) this.seek(variation.from);
    else this.#setting.close();
    return true;
  }

  async #load(fromStart = false): Promise<void> {
    const { c, round, signal } = this.#setting;
    try {
      const review = await askCoach("review", { ...round, proofs: this.#deeper.proofs }, signal);
      this.#reasons.clear();
      // A round that may have wasted moves is not called flawless in the meantime.
      if (!hasPar(round) || slipsOf(review).length > 0) this.#show(review, fromStart);
      if (hasPar(round)) {
        this.#moves = await askCoach("moveReview", round, signal);
        this.#show(review, fromStart);
      }

      const summary = await askCoach("summary", round, signal);
      const least = movesThroughout(review, this.#moves);
      this.#figures = summaryFigures(c, summary, round.jumps.length);
      if (least) this.#figures = [movesFigure(c, least, this.#moves?.exact ?? false)];
      this.publish();
      for (const { index } of slipsOf(review)) await this.#explain(index);
    } catch (error) {
      this.#fail(error, signal);
    }
  }

  #show(review: Review, fromStart: boolean): void {
    const { c } = this.#setting;
    const [least, slips] = [movesThroughout(review, this.#moves), slipsOf(review, this.#moves)];
    const best = least ?? review.best;
    const range = { first: best[0] ?? 0, last: best.at(-1) ?? 0 };
    const headlines = slips.map((it) => headline(c, review, it));
    const isUpdate = this.#review !== undefined;
    this.#review = review;
    this.#deeper.follow(review);
    this.#chart = {
      title: c(least ? "review.movesChart" : "review.chart"),
      best,
      slips,
      inWords: [c(least ? "review.movesSummary" : "review.summary", range), ...headlines],
    };
    const worst = fromStart ? undefined : (review.lost ?? slips[0]);
    if (this.#hasMoved) this.#moved(isUpdate);
    else this.seek(worst?.index ?? 0);
  }

  #watchShorter(from: number, rest: string[]): void {
    this.#board.watchShorter(from, rest);
    this.#play();
  }

  #press(command: Command): void {
    const { t } = this.#setting;
    const before = this.#board.snapshot;
    this.#pause();
    const step = this.#board.press(command);
    const complaint = complaintAbout(t, step);
    this.#followBoard();
    this.#problem = complaint;
    const alsoSaid = step.effect === "jumped" ? [this.#note().text] : [];
    const said = complaint ?? announcement(t, step);
    // The end of a line that was only tried is no win and no loss.
    this.publish({ ...reactionTo(t, step, before, "playing"), said, alsoSaid });
  }

  #moved(quietly = false): void {
    this.#followBoard();
    this.publish(quietly ? {} : { said: this.#note().text });
  }

  /** Asks for whatever the place on show needs. */
  #followBoard(): void {
    const { snapshot, variation, at } = this.#board;
    const history = snapshot.state.history.join();
    this.#hasMoved = true;
    this.#showsLesson = false;
    this.#problem = undefined;
    if (this.#trial?.history !== history) {
      this.#trial?.asking.abort();
      this.#trial = undefined;
    }
    if (snapshot.state.selected ?? (variation && !variation.ending)) void this.#judge(history);
    const slip = variation ? undefined : this.#slipAt(at);
    if (slip && !slip.detour) void this.#explain(at);
  }

  async #explain(index: number): Promise<void> {
    const { round, signal } = this.#setting;
    if (this.#reasons.has(index)) return;
    this.#reasons.set(index, undefined);
    try {
      const jumps = round.jumps.slice(0, index + 1);
      this.#reasons.set(index, await askCoach("explanation", { ...round, jumps }, signal));
      const isOnShow = !this.#board.variation && this.#board.at === index;
      if (isOnShow) this.publish({ said: this.#note().text });
    } catch (error) {
      this.#reasons.delete(index);
      this.#fail(error, signal);
    }
  }

  async #judge(history: string): Promise<void> {
    if (this.#trial) return;
    const trial: Trial = (this.#trial = { history, asking: new AbortController() });
    const { signal } = trial.asking;
    const { snapshot, variation } = this.#board;
    const round = { setup: this.#setting.round.setup, jumps: snapshot.state.history };
    const isOwnLine = variation && !variation.ending;
    const news = (): News => (isOwnLine ? { alsoSaid: [this.#note().text] } : {});
    try {
      trial.analysis = await askCoach("analysis", round, signal);
      this.publish(news());
      if (isOwnLine) trial.told = await askCoach("explanation", round, signal);
      if (trial.told?.proved) this.publish(news());
    } catch (error) {
      if (this.#trial === trial) this.#trial = undefined;
      this.#fail(error, signal);
    }
  }

  #fail(error: unknown, signal: AbortSignal): void {
    const { t } = this.#setting;
    if (signal.aborted) return;
    const run = (): void => {
      this.#failure = this.#problem = undefined;
      this.publish();
      void this.#load();
    };
    this.#failure = failure(t, error, run);
    this.publish({ said: (this.#problem = this.#failure.text) });
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Plays on to the end of the line, and lingers where there is something to read. */
  #play(quietly = false): void {
    const board = this.#board;
    const isAtSlip = !board.variation && this.#slipAt(board.at) !== undefined;
    this.#pause();
    if (board.at < board.line.length) {
      this.#timer = setTimeout(() => this.#playNext(), isAtSlip ? SLIP_PACE_MS : PACE_MS);
    }
    this.#moved(quietly && !isAtSlip && this.#timer !== undefined);
  }

  #playNext(): void {
    this.#board.step(1);
    this.#play(true);
  }

  #togglePlaying(): void {
    const board = this.#board;
    if (this.#timer !== undefined) {
      this.#pause();
      this.publish();
    } else if (board.at < board.line.length) this.#playNext();
    else {
      // At the end, it starts again.
      if (!board.variation) board.seek(0);
      else while (board.at > board.variation.from + 1) board.step(-1);
      this.#play();
    }
  }

  #step(by: 1 | -1): void {
    this.#pause();
    this.#board.step(by);
    this.#moved();
  }

  #slipAt(index: number): GradedSlip | undefined {
    return this.#chart?.slips.find((it) => it.index === index);
  }

  /** With a peg in hand, the arrows give way to what each of its jumps leads to. */
  #landings({ warnings }: Marks = {}): Marks {
    const jumps = this.#trial?.analysis?.jumps ?? [];
    return {
      warnings,
      keeps: Object.fromEntries(jumps.map((it) => [it.jump, it.keeps])),
      finishes: Object.fromEntries(jumps.map((it) => [it.jump, it])),
    };
  }

  #note(): Note {
    const { t, c, round } = this.#setting;
    const { snapshot, variation, at } = this.#board;
    const [review, slip, played] = [this.#review, this.#slipAt(at), round.jumps[at]];
    if (variation) return this.#variationNote(variation);
    if (!review) return this.#failure ?? { text: t("coach.thinking") };
    if (snapshot.state.selected) return { text: c("try.landings") };
    if (!played) return { text: c("review.end", { count: snapshot.state.pegs.length }) };
    if (!slip) {
      const note = soundNote(c, review, at, played, this.#moves);
      return { ...note, text: `${note.text}\n${c("try.tip")}` };
    }
    if (slip.detour) {
      const { shorter } = slip.detour;
      const watch = { label: c("watch.shorter"), run: () => this.#watchShorter(at, shorter) };
      return { ...slipNote(c, review, slip), actions: [watch] };
    }
    const told = this.#reasons.get(at);
    const actions = told ? [...this.#endings(at, told), ...this.#lesson(told)] : [];
    const note = { ...slipNote(c, review, slip, told), actions };
    return told && this.#showsLesson ? { ...note, text: c(`lesson.${told.lesson}`) } : note;
  }

  #variationNote({ from, jumps, ending }: Variation): Note {
    const { t, c } = this.#setting;
    const { snapshot, at } = this.#board;
    const back = { label: c("try.back"), run: () => this.seek(from), primary: true };
    if (!ending) {
      const { analysis, told } = this.#trial ?? {};
      const verdict = analysis ? verdictNote(c, analysis, told) : { text: t("coach.thinking") };
      const end = snapshot.ending && c("try.end", { count: snapshot.state.pegs.length });
      return { ...verdict, text: `${c("try.own")}\n${end ?? verdict.text}`, actions: [back] };
    }
    const arrows = jumps.slice(at, at + 1).map(ends);
    if ("moves" in ending) {
      const text = c("watch.moves", { move: snapshot.state.moves, count: ending.moves });
      return { text, marks: { arrows }, actions: [back] };
    }
    const { told, isBetter, ringedMarbles } = ending;
    const count = snapshot.state.pegs.length - (jumps.length - at);
    const warnings = ringedMarbles.flatMap((marble) => {
      const place = snapshot.marbles[marble];
      return place && "hole" in place ? [place.hole] : [];
    });
    const key = told.exact ? (isBetter ? "watch.better" : "watch.played") : "watch.found";
    return {
      text: c(key, { jump: jumps[from] ?? "", count }),
      marks: { warnings, arrows },
      actions: [...this.#endings(from, told), back],
    };
  }

  #endings(index: number, told: Explanation): Action[] {
    const { c, round } = this.#setting;
    return [round.jumps[index], told.betterEnding[0]].map((jump = "", place) => ({
      label: c("watch.start", { jump }),
      run: () => {
        const isBetter = place === 1;
        this.#board.watch(index, told, isBetter, isBetter ? [] : pegsOf(told));
        this.#play();
      },
    }));
  }

  #lesson({ lesson, proved }: Explanation): Action[] {
    const { c, lessonAddress } = this.#setting;
    const href = lessonAddress?.(lesson);
    const run = (): void => {
      this.#pause();
      this.#showsLesson = !href && !this.#showsLesson;
      this.publish(href ? {} : { said: this.#note().text });
    };
    const label = c(this.#showsLesson ? "review.reason" : "review.lesson");
    return proved ? [{ label, href, run }] : [];
  }

  #tools(): Tool[] {
    const { c, retry, close } = this.#setting;
    const { at, line, snapshot, variation } = this.#board;
    type Id = "previous" | "autoplay" | "next" | "nextMistake" | "retry" | "close";
    const tool = (id: Id, icon: string, disabled: boolean, run: () => void): Tool => ({
      id,
      icon,
      disabled,
      run,
      label: c(`review.${id}`),
    });
    const slips = this.#chart?.slips ?? [];
    const nextSlip = slips.find(({ index }) => index > (variation?.from ?? at)) ?? slips[0];
    const play = tool("autoplay", PLAY, line.length === 0, () => this.#togglePlaying());
    return [
      tool("previous", BACK, at === 0, () => this.#step(-1)),
      this.#timer === undefined ? play : { ...play, icon: PAUSE, label: c("show.pause") },
      tool("next", FORWARD, at === line.length, () => this.#step(1)),
      tool("nextMistake", FLAG, !nextSlip, () => this.seek(nextSlip?.index ?? 0)),
      tool("retry", RESTART, snapshot.ending !== null, () => retry(snapshot.state.history)),
      tool("close", CLOSE, false, close),
    ];
  }
}
