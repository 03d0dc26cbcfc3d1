/** The words above and below a round's board. */

import type { Goal, Snapshot } from "../generated/types";
import type { Words } from "../words/messages";
import { endingLine, endingText, goalAsks, goalText, inCentre, resultLine } from "../words/round";
import type { Action, Message, Question } from "./controller";
import {
  type Banner,
  FAULTS,
  hasTop,
  type Note,
  type Owner,
  REMARKS,
  type RoundOptions,
} from "./round-context";

export const GOALS: Goal[] = ["easy", "medium", "classic", "hard"];

export interface Status {
  /** Left out where the `controls` attribute hides them. */
  figures?: { pegs: string; pegsCaption: string; timeCaption: string; aim: string };
  goals?: { label: string; names: string[]; asks: string[]; chosen: Goal };
  /** `readAt` is by `performance.now()`. */
  clock: { elapsedMs: number; running: boolean; readAt: number };
  banner?: Banner;
}

type Notes = ReadonlyMap<Owner, Note>;

export function statusOf(
  snapshot: Snapshot,
  { t, controls }: RoundOptions,
  notes: Notes,
  readAt: number,
): Status {
  const { state, ending } = snapshot;
  const count = state.pegs.length;
  const status: Status = {
    clock: { elapsedMs: state.elapsedMs, running: snapshot.clockRunning, readAt },
  };
  if (controls.includes("status")) {
    status.figures = {
      pegs: t("number", { count }),
      pegsCaption: t("status.pegsLeft", { count }),
      timeCaption: t("status.time"),
      aim: goalText(t, snapshot),
    };
  }
  if (controls.includes("goal")) {
    const names = snapshot.goals.map(({ goal }) => t(`goal.${goal}`));
    const asks = snapshot.goals.map((rule) => goalAsks(t, rule, inCentre(snapshot)));
    status.goals = { label: t("status.goal"), names, asks, chosen: state.goal };
  }
  if (ending)
    status.banner = {
      ending,
      ...endingText(t, snapshot, ending),
      rank: notes.get("leaderboard")?.text,
      ...notes.get("app")?.banner,
      ...notes.get("standing")?.banner,
    };
  return status;
}

function usualLines(snapshot: Snapshot, { t, controls }: RoundOptions, notes: Notes): unknown[] {
  const { ending, state } = snapshot;
  if (!ending) return state.history.length === 0 ? [t("tip.start")] : [];
  const lines = [resultLine(t, snapshot), notes.get("standing")?.text];
  if (hasTop(controls)) return lines;
  return [endingLine(t, snapshot), notes.get("leaderboard")?.text, ...lines];
}

/** A screen's opening words, and a hint with its buttons, fill the line by themselves. */
function hasRoomForConsent(snapshot: Snapshot, notes: Notes, remark?: Note): boolean {
  if (!snapshot.shareable || snapshot.ending) return false;
  if (!remark) return true;
  return remark === notes.get("app") ? snapshot.state.history.length > 0 : !remark.actions?.length;
}

/** The one place where notes are ranked. */
export function messageOf(snapshot: Snapshot, options: RoundOptions, notes: Notes): Message {
  const [remark, covered] = REMARKS.flatMap((owner) => notes.get(owner) ?? []);
  // The complaint about a tap hides another note's text, but leaves its buttons.
  const lasting = notes.has("tap") ? covered : remark;
  const { actions = [] } = lasting ?? {};
  const sharing = notes.get("leaderboard");
  const consent = hasRoomForConsent(snapshot, notes, lasting) ? notes.get("consent") : undefined;
  const faults = FAULTS.flatMap((owner) => notes.get(owner)?.text ?? []);
  const isOnlyFaults = !remark && !snapshot.ending && faults.length > 0;
  // The live coach's verdict stays all through the round, so a count against a par stands under it.
  const isVerdict = remark && remark === notes.get("coach") && actions.length === 0;
  const count =
    isVerdict && snapshot.state.history.length > 0
      ? covered?.text.trim().replaceAll("\n", " · ")
      : undefined;
  const lines = remark?.text
    ? [remark.text, count]
    : isOnlyFaults
      ? []
      : usualLines(snapshot, options, notes);
  return {
    title: remark?.title,
    text: [...lines, consent?.text, sharing?.caveat, ...faults].filter(Boolean).join("\n"),
    problem: isOnlyFaults || remark?.problem,
    actions: [...actions, ...((consent ?? sharing)?.actions ?? [])],
  };
}

/** What to ask before the round is given up, if the engine finds it worth a question. */
export function giveUpQuestion(
  t: Words,
  snapshot: Snapshot,
  title: string,
  consent: Action,
): Question | undefined {
  if (!snapshot.worthKeeping) return undefined;
  const text = t("restart.cost", { count: snapshot.state.history.length });
  return { title, text, refusal: t("restart.keep"), consent };
}
