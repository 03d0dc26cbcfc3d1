/** The words under a lesson's board, and those that stand in for its marks. */

import { dateText } from "../words/dates";
import type { Messages } from "../words/messages";
import { complaintAbout } from "../words/round";
import type { LessonWork } from "./lesson-work";

export type LessonWords = Messages<"element" | "learn">;

export interface Remark {
  text: string;
  tone?: "good" | "bad" | "count";
}

export interface Outcome {
  /** A game from memory is not, after a hint. */
  counted: boolean;
  /** The date on which that game is next asked for. */
  again?: string | null;
  /** At the end of a lesson: the first step that its tick still waits for. */
  skipped?: number;
}

export const dayText = (t: LessonWords, date: string): string =>
  dateText(t.language, date, { weekday: "long", day: "numeric", month: "long" });

export function remarkOn(t: LessonWords, work: LessonWork, outcome?: Outcome): Remark {
  const { exercise, mistake, verdict, step, jumps: made } = work;
  const { jumps, moves, id, task } = exercise;
  if (mistake) return { text: t(`mistake.${mistake.code}`, mistake), tone: "bad" };
  if (task === "read") return { text: "" };
  if (outcome?.counted === false) return { text: t("recall.hinted") };
  if (outcome?.again && task === "recall")
    return { text: t("recall.again", { date: dayText(t, outcome.again) }), tone: "good" };
  if (outcome?.skipped) return { text: t("skipped", { step: outcome.skipped }), tone: "good" };
  if (verdict === "done")
    return { text: t(`step.${id}.done` as "step.tutorial-first.done"), tone: "good" };
  const complaint = complaintAbout(t, step);
  if (complaint) return { text: complaint, tone: "bad" };
  if (verdict === "offPlan") return { text: t("offPlan") };
  const counts = { jump: made.length, jumps, move: step.snapshot.state.moves, moves };
  const countsMoves = id === "bergholt-game" && made.length > 0;
  return {
    text: countsMoves ? t("counted", counts) : t("toGo", { count: jumps - made.length }),
    tone: "count",
  };
}

export function ringsText(t: LessonWords, work: LessonWork): string {
  const { rings = [] } = work.marks();
  return rings.length > 0 ? t("said.rings", { holes: t.list(rings) }) : "";
}

export function arrowText(t: LessonWords, work: LessonWork): string {
  const [arrow] = work.marks().arrows ?? [];
  return arrow && !arrow.poor ? t("said.arrow", { from: arrow.from, to: arrow.to }) : "";
}
