/** A board whose round lives in a slot of its own, beside the main round. */

import type { PegSolitaireElement } from "../../element/api";
import { type AppPort, portOf } from "../../element/port";
import { find } from "../../engine/catalog";
import type { NewRound, PuzzleSpec, Slot, Snapshot } from "../../generated/types";
import type { Action } from "../../play/controller";
import { CONTROLS, type Note, playedRound } from "../../play/round-context";
import { loadMessages } from "../../words/messages";
import { resultLines } from "../../words/round";
import { practise } from "../home/next-step";
import type { Needs, Visit } from "../services";
import { onTick } from "../stale";
import type { Context, Text } from "./context";

/** The usual lines under a round that has begun, with a way to share it. */
function shareNote(app: Needs, t: Text, snapshot: Snapshot): Note | undefined {
  const { words } = app;
  const { state, ending } = snapshot;
  if (state.history.length === 0) return undefined;
  const lines = ending
    ? resultLines(words, snapshot, false)
    : [words("result.moves", { count: state.moves })];
  const run = (): void => {
    location.hash = `#/share/${find("writeLink", { round: playedRound(snapshot) })}`;
  };
  const actions = [
    { label: t("share.round"), run },
    ...(state.status === "lost" ? [practise(app)] : []),
  ];
  return { text: lines.join("\n"), actions };
}

/** A player who has chosen to play gets no finished round. Any other visit shows what is saved. */
export async function sideBoard(
  { app, wasChosen }: Visit<"createBoard">,
  round: NewRound,
  atStart?: Note,
): Promise<[PegSolitaireElement, AppPort]> {
  const board = app.createBoard(CONTROLS.filter((control) => control !== "goal").join(" "));
  const [port, t] = await Promise.all([portOf(board), loadMessages("puzzles", app.t.language)]);
  port.open({ ...round, unfinished: wasChosen });
  port.annotate((snapshot) => shareNote(app, t, snapshot) ?? atStart);
  return [board, port];
}

/** How a board speaks of its par. */
interface Wording {
  opening: string;
  /** Stands beside the count of moves. */
  standard: string;
  result: (snapshot: Snapshot) => string;
  show: string;
}

const parWording = (t: Text, { par }: PuzzleSpec): Wording => ({
  opening: t("par.proved", { count: par }),
  standard: t("par", { count: par }),
  result: ({ state: { moves } }) =>
    t(moves > par ? "par.over" : "par.equal", { count: moves - par }),
  show: t("par.show"),
});

/** States the par before the first jump, counts the moves against it, and plays it after a win. */
export async function puzzleBoard(
  context: Context<"createBoard">,
  puzzle: PuzzleSpec,
  slot: Slot,
  actions: {
    atStart: Action[];
    afterWin: Action[];
    /** Loads what words the line after a win, which the first jump does not wait for. */
    outlook?: () => Promise<() => string>;
  },
  wording = parWording(context.t, puzzle),
): Promise<PegSolitaireElement> {
  const { app, t } = context;
  const { setup, tag, solution } = puzzle;
  const [board, port] = await sideBoard(context, { setup, slot, tag });
  const showPar = (): void => {
    const { snapshot } = port;
    const { elapsedMs } = snapshot.state;
    port.review({ ...playedRound(snapshot), tag, elapsedMs, solution });
  };
  let outlook: (() => string) | undefined;
  const comment = (snapshot: Snapshot): Note | undefined => {
    const note = shareNote(app, t, snapshot);
    const { status } = snapshot.state;
    if (!note) return { text: `${wording.opening} ${t("par.move")}`, actions: actions.atStart };
    if (status === "playing") return { ...note, text: `${note.text} · ${wording.standard}` };
    if (status === "lost") return note;
    return {
      text: [`${wording.result(snapshot)} · ${note.text}`, outlook?.()].filter(Boolean).join("\n"),
      actions: [{ label: wording.show, run: showPar }, ...actions.afterWin],
    };
  };
  port.annotate(comment);
  // The outlook counts down, which is no news to speak.
  const refresh = (): void => {
    const note = port.snapshot.state.status === "won" && comment(port.snapshot);
    if (note) port.round.say("app", { ...note, quiet: true });
  };
  actions.outlook?.().then((loaded) => {
    outlook = loaded;
    refresh();
    onTick(refresh, context.signal);
  }, console.warn);
  return board;
}
