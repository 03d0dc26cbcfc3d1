/** The coach's answers in words. The review and the live coach use the same sentences. */

import type { Analysis, Explanation, Hint, Purpose, Summary } from "../generated/types";
import type { Messages } from "./messages";

export type CoachWords = Messages<"coach">;

/** More pegs than this are counted, not named. */
const MOST_NAMED = 4;

export function prospects(
  c: CoachWords,
  { best: count, exact, winnable }: Analysis | Hint,
): string {
  if (winnable !== false) return c(exact ? "coach.best" : "coach.found", { count });
  if (count === 1) return c("coach.offTarget");
  return c(exact ? "coach.lost" : "coach.lostFound", { count });
}

export const purposeText = (c: CoachWords, purpose: Purpose): string =>
  c(`purpose.${purpose.kind}`, purpose);

/** Thai joins a list without spaces, but sets Latin letters apart. */
const holeList = (c: CoachWords, holes: string[]): string =>
  c.list(holes).replace(/ ?(\p{Script=Thai}+) ?/gu, " $1 ");

/** The pegs that a reason is about, as they stand after the jump. */
export const pegsOf = ({ reason, left, proved }: Explanation): string[] =>
  reason.kind !== "narrow" ? reason.pegs : proved ? left : [];

/** Only for a jump that is proved to have cost something. */
export function reasonText(c: CoachWords, told: Explanation): string {
  const { reason, keeping, choices, counted } = told;
  if (reason.kind === "narrow") {
    const figures = { count: keeping.length, choices };
    if (!counted) return c("reason.narrowAtLeast", figures);
    return c(told.after > told.before ? "reason.narrow" : "reason.narrowTarget", figures);
  }
  const [count, holes] = [reason.pegs.length, holeList(c, reason.pegs)];
  if (count > MOST_NAMED) return c("reason.strandedMany", { count });
  return c(`reason.${reason.kind}`, { count, holes });
}

export interface Figure {
  text: string;
  detail?: string;
}

function accuracy(c: CoachWords, { choices, kept, exact }: Summary): Figure {
  if (choices === 0) return { text: c(exact ? "summary.noChoices" : "summary.unjudged") };
  const percent = Math.round((kept / choices) * 100);
  return {
    text: c(exact ? "summary.accuracy" : "summary.accuracyAbout", { percent }),
    detail: c("summary.choices", { kept, count: choices }),
  };
}

function perfectGame(c: CoachWords, { perfectFor, perfectExact }: Summary, jumps: number): string {
  if (perfectFor === null) return c(perfectExact ? "summary.never" : "summary.notFound");
  if (perfectFor === jumps) return c("summary.throughout");
  return c(perfectExact ? "summary.alive" : "summary.aliveAtLeast", { count: perfectFor });
}

/** For a round of this many `jumps`. */
export const summaryFigures = (c: CoachWords, summary: Summary, jumps: number): Figure[] => [
  accuracy(c, summary),
  { text: perfectGame(c, summary, jumps) },
];
