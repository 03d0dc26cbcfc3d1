/** A round beside the main one: a puzzle, a daily, a link, or a retry from a review. */

import { boardPath } from "../../../engine/board-path";
import type { RoundToOpen } from "../../../generated/types";
import { roundName } from "../../../words/names";
import { Unavailable, type Visit } from "../../shell/screen";
import { openingAt, warnOfSpoiler } from "../../widgets/daily";
import { goTo } from "../../widgets/links";
import { openBoard, type Play, playDaily, playFewest, playPuzzle, shareNote } from "./puzzle";

async function playLinkedRound(visit: Visit, round: RoundToOpen, jumps: string[]): Promise<Play> {
  const { app, t } = visit;
  const { setup } = round;
  await warnOfSpoiler(visit, { setup, jumps });
  const board = await openBoard(visit, round);
  const screen = { layout: "board", board } as const;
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
  const watch = (): void => board.review({ setup, jumps, fromStart: true });
  const yourTurn = { text: t("link.yourTurn"), actions: [{ label: t("link.watch"), run: watch }] };
  board.annotate(({ state }) => (state.history.length === 0 ? yourTurn : undefined));
  // The replay does not interrupt a player who has begun, as one may while this screen loads.
  const { status, history, selected } = board.snapshot.state;
  const hasBegun = status === "playing" && (history.length > 0 || selected !== null);
  return { ...screen, title: t("link.replay"), onShown: hasBegun ? undefined : watch };
}

/** `#/s/<token>`, `#/daily/<date>` and `#/puzzles/<id>`. `first` is the address's first part. */
export function openAddress(visit: Visit, first: string): Promise<Play> {
  const { subject } = openingAt(visit.t, ["#", first, ...visit.path].join("/"));
  switch (subject.kind) {
    case "daily":
      return playDaily(visit, subject.date);
    case "puzzle":
      return playPuzzle(visit, subject.id);
    case "fewest":
      return playFewest(visit, subject.round.setup);
    case "shared":
      return playLinkedRound(visit, subject.round, subject.jumps);
  }
}

/** `#/round/<origin>` plays on in a round that has no screen of its own, such as a retry. */
export async function openRound({ app, t, path: [origin] }: Visit): Promise<Play> {
  const board = await app.createBoard({ setup: {}, slot: "link", origin, anyStart: true });
  const { setup, canRedo, state } = board.snapshot;
  const isGone = state.history.length === 0 && !canRedo && !state.assisted;
  if (isGone) throw new Unavailable(t("review.gone"));
  const title = roundName(t, { setup, tag: null });
  return { title, layout: "board", board };
}
