/** A round beside the main one: a puzzle, a daily, a link, or a retry from a review. */

import { boardPath } from "../../../engine/board-path";
import { find, loadCatalog } from "../../../engine/catalog";
import type { ResultSpec, RoundToOpen } from "../../../generated/types";
import { roundName } from "../../../words/names";
import { Unavailable, type Visit } from "../../shell/screen";
import { openingAt, warnOfSpoiler } from "../../widgets/daily";
import { goTo } from "../../widgets/links";
import { SafekeepingNote } from "../../widgets/safekeeping-note";
import { asChallenge } from "./challenge";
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
  board.annotate((snapshot) => shareNote(visit, snapshot) ?? yourTurn);
  // The replay does not interrupt a player who has begun, as one may while this screen loads.
  const { status, history, selected } = board.snapshot.state;
  const hasBegun = status === "playing" && (history.length > 0 || selected !== null);
  return { ...screen, title: t("link.replay"), onShown: hasBegun ? undefined : watch };
}

function playSubject(
  visit: Visit,
  subject: ReturnType<typeof openingAt>["subject"],
): Promise<Play> {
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

/** A player who opens nothing but the daily has a streak to lose, and hears of it before a jump. */
function withSafekeeping(visit: Visit, play: Play): Play {
  const { board } = play;
  const usualNote = board.round.commentary;
  const offer: SafekeepingNote = new SafekeepingNote(visit, board, () =>
    board.annotate((snapshot) =>
      offer.note && snapshot.state.history.length === 0 ? offer.note : usualNote?.(snapshot),
    ),
  );
  return { ...play, onShown: () => void offer.refresh() };
}

/** `#/s/<token>`, `#/daily/<date>` and `#/puzzles/<id>`. `first` is the address's first part. */
export async function openAddress(visit: Visit, first: string): Promise<Play> {
  const { subject, challenge } = openingAt(visit.t, ["#", first, ...visit.path].join("/"));
  const plain = await playSubject(visit, subject);
  const play = challenge ? asChallenge(visit, plain, challenge) : plain;
  return subject.kind === "daily" ? withSafekeeping(visit, play) : play;
}

/** The result to beat, if a round came from one. A link's token is the only origin without a dash. */
async function resultAt(origin = ""): Promise<ResultSpec | undefined> {
  if (!/^\w+$/.test(origin)) return undefined;
  await loadCatalog();
  try {
    const link = find("readLink", origin);
    return "result" in link ? link.result : undefined;
  } catch {
    // A backup may hold any origin, and its round must still open.
    return undefined;
  }
}

/** `#/round/<origin>` plays on in a round that has no screen of its own, such as a retry. */
export async function openRound(visit: Visit): Promise<Play> {
  const { app, t } = visit;
  const [origin] = visit.path;
  const board = await app.createBoard({ setup: {}, slot: "link", origin, anyStart: true });
  const { setup, canRedo, state } = board.snapshot;
  const isGone = state.history.length === 0 && !canRedo && !state.assisted;
  if (isGone) throw new Unavailable(t("review.gone"));
  board.annotate((it) => (it.ending ? shareNote(visit, it) : undefined));
  const title = roundName(t, { setup, tag: null });
  const play = { title, layout: "board", board } as const;
  const theirs = await resultAt(origin);
  return theirs ? asChallenge(visit, play, theirs) : play;
}
