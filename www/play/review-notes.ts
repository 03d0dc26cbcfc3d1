/** What a review says and marks at each jump of the round. */

import { ends } from "../board/picture";
import type { Detour, Explanation, MoveReview, Review, Slip } from "../generated/types";
import { type CoachWords, type Figure, pegsOf, reasonText } from "../words/coach";
import type { Words } from "../words/messages";
import { verdictNote } from "./advice";
import type { ReviewBoard, Variation } from "./review-board";
import type { Trial } from "./review-trial";
import type { Note } from "./round-context";

export type Grade = "fatal" | "mistake" | "doubt" | "detour";

export interface GradedSlip extends Slip {
  grade: Grade;
  /** What it cost, if that was moves. */
  detour?: Detour;
}

/** Every jump for which a better one is known, in order. */
export function slipsOf(
  { mistakes, doubts, lost, lostProved }: Review,
  moves?: MoveReview,
): GradedSlip[] {
  const graded = (slips: Slip[], grade: Grade): [number, GradedSlip][] =>
    slips.map((slip) => [slip.index, { ...slip, grade }]);
  // The last grade that a jump is given stands.
  const byIndex = new Map([
    ...(moves?.detours ?? []).map((detour): [number, GradedSlip] => {
      const {
        index,
        played,
        shorter: [better = ""],
      } = detour;
      return [index, { index, played, better, grade: "detour", detour }];
    }),
    ...graded(lost ? [lost, ...doubts] : doubts, "doubt"),
    ...graded(mistakes, "mistake"),
    ...graded(lost && lostProved ? [lost] : [], "fatal"),
  ]);
  return [...byIndex.values()].sort((a, b) => a.index - b.index);
}

/** What a jump cost. */
export function headline(c: CoachWords, review: Review, slip: GradedSlip): string {
  const { index, played, grade, detour } = slip;
  if (detour) {
    const { before, after, proved } = detour;
    return c(proved ? "review.detour" : "review.likelyDetour", {
      number: index + 1,
      played,
      before,
      after,
    });
  }
  const [before = 0, after = 0] = review.best.slice(index);
  const jump = { number: index + 1, played, before, after };
  // A reason names a peg or two, which does not show why an easier goal is lost.
  if (grade === "fatal")
    return c(review.exact && after > 2 ? "review.fatalAt" : "review.fatal", jump);
  if (index === review.lost?.index) return c("review.likelyFatal", jump);
  return c(
    grade === "doubt" ? "review.doubt" : review.exact ? "review.mistake" : "review.worse",
    jump,
  );
}

const ADVICE = {
  fatal: "review.better",
  mistake: "review.better",
  doubt: "review.looksBetter",
  detour: "review.shorter",
} as const;

/** `told` is the reason, once the coach has found it. */
export function slipNote(
  c: CoachWords,
  review: Review,
  slip: GradedSlip,
  told?: Explanation | null,
): Note {
  const proof = told?.proved ? told : undefined;
  const isNarrow = proof?.reason.kind === "narrow";
  const others = isNarrow ? proof.keeping.filter((jump) => jump !== slip.better) : [];
  const sentences = [
    headline(c, review, slip),
    proof && reasonText(c, proof),
    isNarrow && c("reason.left", { count: proof.left.length }),
    c(ADVICE[slip.grade], { better: slip.better }),
  ];
  return {
    text: sentences.filter(Boolean).join(" "),
    marks: {
      // The jump that was played comes last, so that no other covers it.
      arrows: [
        ...others.map((jump) => ({ ...ends(jump), minor: true })),
        ends(slip.better),
        { ...ends(slip.played), poor: true },
      ],
      warnings: proof && pegsOf(proof),
    },
  };
}

/** For a jump in which no fault was found. */
export function soundNote(
  c: CoachWords,
  review: Review,
  index: number,
  played: string,
  moves?: MoveReview,
): Note {
  const jump = { number: index + 1, played, count: review.best[index + 1] ?? 0 };
  const isFlawless = index === 0 && slipsOf(review, moves).length === 0;
  const key = !review.exact ? "review.unproved" : isFlawless ? "review.flawless" : "review.sound";
  return { text: c(key, jump), marks: { arrows: [ends(played)] } };
}

/** For a place off the round: in the player's own line, or in an ending that is being watched. */
export function variationNote(
  t: Words,
  c: CoachWords,
  { snapshot, at, ringed }: ReviewBoard,
  { from, jumps, ending }: Variation,
  { analysis, told }: Partial<Trial> = {},
): Note {
  const { pegs, moves } = snapshot.state;
  if (!ending) {
    const verdict = analysis ? verdictNote(c, analysis, told) : { text: t("coach.thinking") };
    const end = snapshot.ending && c("try.end", { count: pegs.length });
    return { ...verdict, text: `${c("try.own")}\n${end ?? verdict.text}` };
  }
  const arrows = jumps.slice(at, at + 1).map(ends);
  if ("moves" in ending)
    return { text: c("watch.moves", { move: moves, count: ending.moves }), marks: { arrows } };
  const key = !ending.told.exact
    ? "watch.found"
    : ending.isBetter
      ? "watch.better"
      : "watch.played";
  const count = pegs.length - (jumps.length - at);
  return { text: c(key, { jump: jumps[from] ?? "", count }), marks: { warnings: ringed, arrows } };
}

/** The moves after each jump, if the round was a perfect game that has a par. */
export const movesThroughout = (review: Review, moves?: MoveReview): number[] | undefined =>
  moves?.least.length === review.best.length ? moves.least : undefined;

export function movesFigure(c: CoachWords, least: number[], exact: boolean): Figure {
  const [enough = 0, count = 0] = [least[0], least.at(-1)];
  if (count > enough) return { text: c("summary.moves", { count, enough }) };
  return { text: c(exact ? "summary.fewest" : "summary.fewestKnown", { count }) };
}
