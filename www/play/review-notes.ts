/** What a review says and draws: of a jump of the round, of the coach's line, or of the player's. */

import { ends, type Marks } from "../board/picture";
import type { Explanation, Review, Snapshot, Tally } from "../generated/types";
import type { CoachWords } from "../words/coach";
import type { Messages } from "../words/messages";
import { reasonText, trialText } from "../words/reasons";
import { verdictNote } from "./advice";
import { countKey, countMarks, type KeyEntry, reasonKey, reasonMarks } from "./reason";
import type { Line, ReviewBoard } from "./review-board";
import type { Fault, Findings } from "./review-findings";
import type { ReviewState, Verdict } from "./review-state";

/** The element's words and the coach's, as one. */
export type ReviewWords = Messages<"element" | "coach">;

export interface ReviewNote {
  title?: string;
  text: string;
  marks?: Marks;
  key?: KeyEntry[];
  /** Small print above the board. */
  asides?: string[];
}

const present = <T>(items: (T | false | null | undefined)[]): T[] => items.filter(Boolean) as T[];

export function faultTitle(t: CoachWords, review: Review, { index, played, grade }: Fault): string {
  const jump = { number: index + 1, played };
  if (grade !== "fatal" && index === review.lost?.index) return t("title.likelyFatal", jump);
  if (grade !== "fatal" && index === review.onePegLost) return t("title.onePeg", jump);
  return t(`title.${grade}`, jump);
}

/** What else went wrong, told beside the jump that lost the game. */
function earlierTurns(
  t: CoachWords,
  { onePegLost, lost, departure }: Review,
  snapshot: Snapshot,
): string[] {
  return present([
    onePegLost !== null &&
      onePegLost !== lost?.index &&
      snapshot.pegLimit > 1 &&
      t("aside.onePeg", { number: onePegLost + 1 }),
    // Any game that comes close to winning passes through the plan's last position.
    departure &&
      departure.stage.package !== "last" &&
      t("aside.plan", { number: departure.index + 1, stage: departure.stage.number }),
  ]);
}

/** What a fault cost, where its title does not tell. */
function costText(t: CoachWords, review: Review, fault: Fault, snapshot: Snapshot): string {
  const { index, grade, detour } = fault;
  if (detour) {
    const { before, after, proved } = detour;
    return t(proved ? "cost.moves" : "cost.movesFound", { before, after });
  }
  const [before = 0, count = 0] = review.best.slice(index);
  if (grade === "doubt") return t("cost.doubt");
  if (grade === "fatal" && snapshot.pegLimit === 1) return "";
  return review.unproved.includes(index + 1)
    ? t("cost.found", { before, count })
    : t("cost.pegs", { count });
}

/** The small print that a cause needs in order to be followed. */
function readingAid({
  reason,
  tallies,
  alsoStranded,
  lost,
}: Explanation): Tally["kind"] | "try" | "lastPeg" | undefined {
  if (reason.kind === "region") return "try";
  if (!("pegs" in reason)) return tallies[0]?.kind;
  const standing = (reason.kind === "dilemma" ? 1 : reason.pegs.length) + alsoStranded.length;
  return lost > 1 && standing === lost ? "lastPeg" : undefined;
}

/**
 * A cause is drawn on the position after the jump. Without one, the board stands before the jump,
 * and shows the better jump beside it.
 */
function faultNote(t: CoachWords, review: Review, fault: Fault, board: ReviewBoard): ReviewNote {
  const { index, played, better, grade, detour } = fault;
  const { cause, explanation, snapshot } = board;
  const showsBetter = !cause && (detour ?? explanation) !== undefined;
  const isUnsure = grade === "doubt" || grade === "likelyDetour";
  const arrowKey = (["played", "better"] as const).map((sign) => ({
    sign,
    text: t(`key.${sign}`),
  }));
  const howToRead = cause && readingAid(cause);
  return {
    title: faultTitle(t, review, fault),
    text: present([
      explanation?.proved && reasonText(t, explanation, snapshot),
      costText(t, review, fault, snapshot),
      showsBetter && t(isUnsure ? "review.looksBetter" : "review.better", { better }),
    ]).join(" "),
    marks: {
      ...(cause && reasonMarks(cause, snapshot)),
      arrows: present([{ ...ends(played), poor: true }, showsBetter && ends(better)]),
    },
    key: showsBetter ? arrowKey : cause && reasonKey(t, cause, snapshot),
    asides: present([
      howToRead && t(`aside.${howToRead}`),
      showsBetter && grade === "fatal" && t("aside.searched"),
      ...(index === review.lost?.index ? earlierTurns(t, review, snapshot) : []),
    ]),
  };
}

/** For the start, and for a jump in which no fault was found. */
function quietNote(
  t: CoachWords,
  { round, faults, unproved, countsMoves, moves }: Findings,
  { best, lost, departure }: Review,
  number: number,
): ReviewNote {
  const [played, count = 0] = [round.jumps[number - 1], best[number]];
  const asides = [t("try.tip")];
  const outlook = t(unproved.includes(number) ? "outlook.found" : "outlook.best", { count });
  if (!played) {
    if (faults.length > 0) return { title: t("title.start"), text: outlook, asides };
    const verdict = unproved.length > 0 ? "noneFound" : "flawless";
    return { title: t(`title.${verdict}`), text: t(`review.${verdict}`), asides };
  }
  const awaitsMoves = countsMoves && !moves;
  const isUnknown = awaitsMoves || unproved.includes(number - 1) || unproved.includes(number);
  const verdict = isUnknown ? "unknown" : lost && lost.index < number ? "tooLate" : "sound";
  const plan =
    lost && departure?.index === number - 1 && t("review.plan", { jump: departure.planned });
  return {
    title: t(`title.${verdict}`, { number, played }),
    text: present([isUnknown && t("review.unknown"), outlook, plan]).join(" "),
    marks: { arrows: [ends(played)] },
    asides,
  };
}

/** For one of the coach's lines. The reason stays on the board, to be seen kept or borne out. */
function watchNote(
  t: CoachWords,
  { kind, from, jumps, end }: Line,
  { state }: Snapshot,
  explanation?: Explanation | null,
): ReviewNote {
  const arrows = jumps.slice(state.history.length, state.history.length + 1).map(ends);
  if (!explanation) {
    const text = t("watch.moves", { move: state.moves, count: end?.moves ?? 0 });
    return { text, marks: { arrows } };
  }
  const isBetter = kind === "better";
  const seen = { state, lastJump: null };
  const title = !isBetter ? "played" : explanation.proved ? "better" : "likelyBetter";
  const outcome = end?.perfect
    ? "perfect"
    : end?.status === "won"
      ? "won"
      : explanation.exact
        ? "best"
        : "found";
  return {
    title: t(`title.${title}`, { jump: jumps[from] ?? "" }),
    text: t(`watch.${outcome}`, { count: end?.pegs.length ?? 0 }),
    marks: { ...reasonMarks(explanation, seen), arrows, ...(isBetter && { warnings: [] }) },
    key: reasonKey(t, explanation, seen),
  };
}

/** For the player's attempt to clear the regions of `cause`. It shows where the attempt fails. */
function trialNote(
  t: ReviewWords,
  cause: Explanation,
  snapshot: Snapshot,
  { trial }: Verdict,
): ReviewNote {
  const [marks, key] = [reasonMarks(cause, snapshot), reasonKey(t, cause, snapshot)];
  const count = snapshot.state.pegs.filter((hole) => marks.shades?.flat().includes(hole)).length;
  if (!trial?.failure)
    return { title: t("title.trial"), text: t("try.regions", { count }), marks, key };
  const { failure } = trial;
  const words = {
    title: t("title.failed"),
    text: trialText(t, cause, { ...trial, failure }, snapshot),
  };
  if ("pegs" in failure) return { ...words, marks: { ...marks, warnings: failure.pegs }, key };
  const tally = cause.tallies[failure.tally] as Tally;
  return {
    ...words,
    marks: { ...marks, ...countMarks(tally, snapshot) },
    key: countKey(t, cause, tally, snapshot),
    asides: [t(`aside.${tally.kind}`)],
  };
}

function ownNote(
  t: ReviewWords,
  snapshot: Snapshot,
  { analysis, explanation }: Verdict,
): ReviewNote {
  const title = t("title.own");
  if (snapshot.ending) return { title, text: t("try.end", { count: snapshot.state.pegs.length }) };
  if (!analysis) return { title, text: t("coach.thinking") };
  const { text, marks } = verdictNote(t, snapshot, analysis, explanation);
  return { title: explanation?.proved ? undefined : title, text, marks };
}

export function noteOf(t: ReviewWords, state: ReviewState): ReviewNote {
  const { findings, board, verdict, showsLesson } = state;
  const [{ review }, { snapshot, line, fault, explanation, cause }] = [findings, board];
  if (line?.kind === "trial" && cause) return trialNote(t, cause, snapshot, verdict);
  if (board.isTrying) return ownNote(t, snapshot, verdict);
  if (line) {
    const { marks, key, ...words } = watchNote(t, line, snapshot, explanation);
    const lesson = showsLesson && explanation?.lesson;
    return { marks, key, ...(lesson ? { text: t(`lesson.${lesson}`) } : words) };
  }
  if (!review) return { text: t("coach.thinking") };
  const note = fault
    ? faultNote(t, review, fault, board)
    : quietNote(t, findings, review, board.place);
  const showsLandings = snapshot.state.selected && !board.isTrial;
  return showsLandings ? { ...note, title: undefined, text: t("try.landings") } : note;
}

/** What each jump of the peg in hand leads to, for its landing hole. */
export function landingMarks({ analysis }: Verdict): Marks {
  const jumps = analysis?.jumps ?? [];
  return {
    keeps: Object.fromEntries(jumps.map((it) => [it.jump, it.keeps])),
    finishes: Object.fromEntries(jumps.map((it) => [it.jump, it])),
  };
}

/** The marks on one hole, for those who cannot see them. */
export function marksInWords(t: CoachWords, marks: Marks, jump: string, hole: string): string[] {
  const finish = marks.finishes?.[jump];
  const badge = marks.badges?.find((it) => it.hole === hole);
  return present([
    finish && t(finish.exact ? "hole.finish" : "hole.found", { count: finish.best }),
    [marks.warnings, marks.rings].flat().includes(hole) && t("hole.ringed"),
    marks.shades?.flat().includes(hole) && t("hole.shaded"),
    badge && t(`hole.${badge.kind}`, { text: badge.text }),
  ]);
}
