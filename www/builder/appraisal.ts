/** What the coach says of the puzzle on show: whether it can be won, its par and its level. */

import { countSolutions } from "../engine/count";
import type { Difficulty, SetupSpec } from "../generated/types";
import { errorText } from "../words/errors";
import type { Entry } from "./series";
import { difficultyOf, judge, type Verdict } from "./verdict";
import { type BuilderWords, levelName } from "./words";

interface Subject {
  setup: () => SetupSpec;
  /** Whether its level and its solutions are wanted too. */
  isGraded: () => boolean;
}

export class Appraisal {
  verdict: Verdict | "thinking" | { error: unknown } = "thinking";
  /** Each comes when it has been worked out. `solutions` is `null` if they are too many to count. */
  grade: { difficulty?: Difficulty; solutions?: bigint | null } = {};
  #judging = { setup: "", stop: new AbortController() };

  constructor(
    private readonly subject: Subject,
    private readonly t: BuilderWords,
    private readonly redraw: () => void,
  ) {}

  /** Starts afresh if the setup has changed. */
  follow(): void {
    if (JSON.stringify(this.subject.setup()) !== this.#judging.setup) void this.#judge();
  }

  async #judge(): Promise<void> {
    const [setup, stop] = [this.subject.setup(), new AbortController()];
    this.#judging.stop.abort();
    this.#judging = { setup: JSON.stringify(setup), stop };
    this.verdict = "thinking";
    this.grade = {};
    const verdict = await judge(setup, stop.signal).catch((error: unknown) => ({ error }));
    if (stop.signal.aborted) return;
    this.verdict = verdict;
    this.redraw();
    const { solved } = this;
    if (!solved || !this.subject.isGraded()) return;
    await this.#grade(solved, stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) console.warn(error);
    });
  }

  async #grade(solved: Entry, signal: AbortSignal): Promise<void> {
    const difficulty = await difficultyOf(solved.setup, solved, signal);
    if (!difficulty || signal.aborted) return;
    this.grade = { difficulty };
    this.redraw();
    const solutions = await countSolutions(solved.setup, signal);
    if (signal.aborted) return;
    this.grade = { difficulty, solutions };
    this.redraw();
  }

  get gradeText(): string {
    const { t } = this;
    const { difficulty, solutions } = this.grade;
    if (!difficulty) return "";
    const name = levelName(t, difficulty.level);
    const level = t(difficulty.exact ? "grade" : "grade.estimate", { level: name });
    if (solutions === undefined) return level;
    if (solutions === null) return `${level} ${t("solutions.uncounted")}`;
    const key =
      solutions === 1n ? "solutions.one" : difficulty.unique ? "solutions.alike" : "solutions";
    return `${level} ${t(key, { number: solutions.toLocaleString(t.language) })}`;
  }

  judgeAgain(): void {
    void this.#judge();
    this.redraw();
  }

  get hasFailed(): boolean {
    return typeof this.verdict === "object" && "error" in this.verdict;
  }

  get verdictText(): string {
    const { t, verdict } = this;
    if (verdict === "impossible") return t("impossible");
    if (typeof verdict === "string") return t(`verdict.${verdict}`);
    if ("error" in verdict) return t("coach.failed", { cause: errorText(t, verdict.error) });
    return t(verdict.exact ? "winnable.proved" : "winnable", { count: verdict.par });
  }

  /** The puzzle on show with its solution, once one is found. */
  get solved(): Entry | undefined {
    const { verdict } = this;
    const { level, unique } = this.grade.difficulty ?? {};
    return typeof verdict === "object" && "par" in verdict
      ? { ...verdict, setup: this.subject.setup(), level, unique }
      : undefined;
  }
}
