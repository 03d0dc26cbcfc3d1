/** A snapshot in words. */

import { ends, landings, type Marks } from "../board/picture";
import type { Ending, GoalRule, Snapshot, Step } from "../generated/types";
import { clockText, type Words } from "./messages";

/** Only the English board's target is known as the centre. */
export const inCentre = ({ state }: Pick<Snapshot, "state">): boolean =>
  state.board === "english" && state.target === "d4";

export function goalText(t: Words, snapshot: Snapshot): string {
  if (snapshot.needsTarget)
    return t(inCentre(snapshot) ? "aim.centre" : "aim.target", { hole: snapshot.state.target });
  return snapshot.pegLimit > 1 ? t("aim.atMost", { count: snapshot.pegLimit }) : t("aim.one");
}

/** What a goal asks, in a few words beside its name. */
export function goalAsks(t: Words, rule: GoalRule, isCentre: boolean): string {
  if (rule.needsTarget) return t(isCentre ? "goal.centre" : "goal.target");
  return rule.pegLimit > 1 ? t("goal.atMost", { count: rule.pegLimit }) : t("goal.one");
}

export function holeLabel(t: Words, snapshot: Snapshot, marks: Marks, hole: string): string {
  const { pegs, selected, target, legal } = snapshot.state;
  const reachable = landings(legal, hole);
  const jumpHere = [selected, hole].join("-");
  const keeps = marks.keeps?.[jumpHere];
  return [
    hole,
    t(pegs.includes(hole) ? "hole.peg" : "hole.empty"),
    hole === selected && t("hole.selected"),
    reachable.length > 0 && t("hole.canJump", { holes: t.list(reachable) }),
    legal.includes(jumpHere) && t("hole.landing"),
    typeof keeps === "boolean" && t(keeps ? "hole.keeps" : "hole.loses"),
    hole === target && t("hole.target"),
  ]
    .filter(Boolean)
    .join(", ");
}

export function movableText(t: Words, { state }: Snapshot): string {
  const holes = [...new Set(state.legal.map((jump) => ends(jump).from))];
  return t("said.movable", { holes: t.list(holes) });
}

export function endingText(
  t: Words,
  snapshot: Snapshot,
  ending: Ending,
): { title: string; detail: string } {
  const values = { count: snapshot.state.pegs.length, hole: snapshot.state.target };
  const place = inCentre(snapshot) ? "Centre" : "Target";
  if (snapshot.state.history.length === 0)
    return { title: t("ending.loss"), detail: t("detail.noJump") };
  const detail =
    ending === "perfect" || ending === "offTarget" ? (`${ending}${place}` as const) : ending;
  const title = ending === "perfect" && snapshot.tag ? "solved" : ending;
  return {
    title: t(`ending.${title}`),
    detail: snapshot.shortest
      ? t("detail.shortest", { count: snapshot.state.moves })
      : t(`detail.${detail}`, values),
  };
}

/** The ending's title and detail as one line, or `null` while the round is on. */
export const endingLine = (t: Words, snapshot: Snapshot): string | null =>
  snapshot.ending && Object.values(endingText(t, snapshot, snapshot.ending)).join(" ");

/** A finished round's figures. Its moves are among them only if it has won against a par. */
export function resultLine(t: Words, { state }: Snapshot, hasPar = false): string {
  const time = clockText(state.elapsedMs);
  const showsMoves = hasPar && state.status === "won";
  const figures = [
    showsMoves && t("result.moves", { count: state.moves }),
    showsMoves ? time : t("result.time", { time }),
    state.assisted && t("result.assisted"),
  ];
  return figures.filter(Boolean).join(" · ");
}

/** Why a tap led nowhere, if it did. */
export function complaintAbout(t: Words, { effect, snapshot }: Step): string | undefined {
  const { selected, status } = snapshot.state;
  if (typeof effect === "object" && status === "playing") {
    return t(effect.refused === "noPeg" ? "tip.pegFirst" : `refusal.${effect.refused}`);
  }
  const stuck = effect === "selected" && landings(snapshot.state.legal, selected).length === 0;
  return stuck ? t("tip.stuck") : undefined;
}

/** What a screen reader hears about a step. The round's controller adds the ending. */
export function announcement(t: Words, { effect, snapshot: { state, lastJump } }: Step): string {
  const count = state.pegs.length;
  if (effect === "undone") return t("said.undo", { count });
  if (effect === "loaded") return t("said.round", { count });
  if (effect === "selected" && state.selected) {
    const holes = t.list(landings(state.legal, state.selected));
    return t("said.selected", { hole: state.selected, holes });
  }
  return effect === "jumped" && lastJump ? t("said.jump", { ...lastJump, count }) : "";
}
