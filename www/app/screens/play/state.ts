/** A round beside the main one: a puzzle, a daily, a link, or a retry from a review. */

import { boardPath } from "../../../engine/board-path";
import { find } from "../../../engine/catalog";
import type { RoundSpec } from "../../../generated/types";
import { today } from "../../../words/dates";
import { roundName } from "../../../words/names";
import { Unavailable, type Visit } from "../../shell/screen";
import { warnOfSpoiler } from "../../widgets/daily";
import { goTo } from "../../widgets/links";
import { openBoard, type Play, playDaily, playPuzzle, shareNote } from "./puzzle";

async function playLinkedRound(visit: Visit, round: RoundSpec): Promise<Play> {
  const { app, t } = visit;
  const { setup, jumps } = round;
  // The sender's jumps stay out of the player's own round, and so out of the records.
  const origin = find("writeLink", { round });
  const board = await openBoard(visit, { setup, slot: "link", origin });
  const screen = { layout: "board", returns: true, board } as const;
  if (jumps.length === 0) {
    // A board that someone else has drawn has its own screen, where it can be kept.
    const actions = [goTo(app, t("keep.title"), `#/boards/${boardPath(setup)}`)];
    board.annotate((snapshot) => {
      const note = shareNote(visit, snapshot);
      if (!setup.holes || snapshot.ending) return note;
      return { text: "", quiet: true, ...note, actions: [...(note?.actions ?? []), ...actions] };
    });
    return { ...screen, title: t("link.position") };
  }
  const watch = (): void => board.review({ ...round, fromStart: true });
  const yourTurn = { text: t("link.yourTurn"), actions: [{ label: t("link.watch"), run: watch }] };
  board.annotate(({ state }) => (state.history.length === 0 ? yourTurn : undefined));
  return { ...screen, title: t("link.replay"), onShown: watch };
}

/** `#/s/<token>` */
export async function openLink(visit: Visit): Promise<Play> {
  // What a chat app takes along from the sentence around a link arrives percent-encoded.
  const link = find("readLink", visit.path.join("").replace(/(%[\da-f]{2})+/gi, " "));
  if ("puzzle" in link) return playPuzzle(visit, link.puzzle);
  if ("daily" in link) return playDaily(visit, link.daily);
  if ("result" in link) return playLinkedRound(visit, { ...link.result.round, jumps: [] });
  const { setup, jumps } = link.round;
  // A link to a daily's starting position opens that daily, so that it counts for the streak.
  const date = jumps.length === 0 && find("dailyDate", { setup, today: today() });
  if (date && date <= today()) return playDaily(visit, date);
  await warnOfSpoiler(visit, link.round);
  return playLinkedRound(visit, link.round);
}

/** `#/round/<origin>` plays on in a round that has no screen of its own, such as a retry. */
export async function openRound({ app, t, path: [origin] }: Visit): Promise<Play> {
  const board = await app.createBoard({ setup: {}, slot: "link", origin, anyStart: true });
  const { setup, canRedo, state } = board.snapshot;
  const isGone = state.history.length === 0 && !canRedo && !state.assisted;
  if (isGone) throw new Unavailable(t("review.gone"));
  const title = roundName(t, { setup, tag: null });
  return { title, layout: "board", parent: "#/scores", returns: true, board };
}
