/** An attempt in words. */

import { announcement, complaintAbout } from "../../element/wording";
import type { Attempt } from "./attempt";
import type { Course } from "./course";

export interface Remark {
  text: string;
  tone?: "good" | "bad" | "count";
}

/** What stands under the board. */
export function remark(course: Course, attempt: Attempt): Remark {
  const { t, app } = course;
  const { exercise, mistake, verdict, step } = attempt;
  if (mistake) return { text: t(`mistake.${mistake.code}`, mistake), tone: "bad" };
  if (exercise.task === "read") return { text: "" };
  if (verdict === "done") return { text: course.text(`step.${exercise.id}.done`), tone: "good" };
  const complaint = complaintAbout(app.words, step);
  if (complaint) return { text: complaint, tone: "bad" };
  if (verdict === "offPlan") return { text: t("offPlan") };
  const { jumps, moves, id } = exercise;
  const counts = { jump: attempt.jumps.length, jumps, move: step.snapshot.state.moves, moves };
  const countsMoves = id === "bergholt-game" && counts.jump > 0;
  const text = countsMoves ? t("counted", counts) : t("toGo", { count: jumps - counts.jump });
  return { text, tone: "count" };
}

/** What a screen reader needs in place of the rings. */
export function ringsText({ t, app }: Course, attempt: Attempt): string {
  const { rings = [] } = attempt.marks();
  return rings.length > 0 ? t("said.rings", { holes: app.words.list(rings) }) : "";
}

export function arrowText({ t }: Course, attempt: Attempt): string {
  const [arrow] = attempt.marks().arrows ?? [];
  return arrow && !arrow.poor ? t("said.arrow", { from: arrow.from, to: arrow.to }) : "";
}

/** What the last command did. The lesson has its own goal, so the round's ending goes unsaid. */
export function stepText(course: Course, attempt: Attempt): string {
  const { effect, snapshot } = attempt.step;
  const { text, tone } = remark(course, attempt);
  const event = announcement(course.app.words, { effect, snapshot: { ...snapshot, ending: null } });
  if (effect !== "jumped" && tone === "bad") return text;
  return tone === "count" ? event : `${event} ${text}`;
}
