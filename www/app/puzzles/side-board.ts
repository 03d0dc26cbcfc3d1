/** A board whose round lives in a slot of its own, beside the main round. */

import type { Action } from "../../element/message-line";
import { CONTROLS } from "../../element/options";
import { type PegSolitaire, tableOf } from "../../element/peg-solitaire";
import type { Table } from "../../element/table";
import { resultLines } from "../../element/wording";
import type { NewRound, PuzzleSpec, Slot, Snapshot } from "../../generated/types";
import { type App, createBoard } from "../app";
import { STORAGE_KEY } from "../stored";
import type { Context, Text } from "./context";

export async function sideBoard(
  app: App,
  round: NewRound,
): Promise<{ board: PegSolitaire; table: Table }> {
  const board = createBoard({
    ...app.boardAttributes(),
    "storage-key": STORAGE_KEY,
    controls: CONTROLS.filter((control) => control !== "goal").join(" "),
  });
  const table = await tableOf(board);
  table.send({ open: round });
  return { board, table };
}

const parText = (t: Text, { par, parProved }: PuzzleSpec): string =>
  t(parProved ? "par.proved" : "par.known", { count: par });

function resultText({ app, t }: Context, { par }: PuzzleSpec, snapshot: Snapshot): string {
  const { moves } = snapshot.state;
  const against = moves > par ? "par.over" : moves < par ? "par.under" : "par.equal";
  return [
    t(against, { count: Math.abs(moves - par) }),
    ...resultLines(app.words, snapshot, false),
  ].join("\n");
}

/** States the par before the first jump, and the result after a win. The rest is the coach's. */
export async function puzzleBoard(
  context: Context,
  puzzle: PuzzleSpec,
  slot: Slot,
  actions: { atStart: Action[]; afterWin: Action[] },
): Promise<PegSolitaire> {
  const { app, t } = context;
  const { board, table } = await sideBoard(app, { setup: puzzle.setup, slot, tag: puzzle.tag });
  const comment = (snapshot: Snapshot): void => {
    if (snapshot.state.status === "won")
      table.advise({ text: resultText(context, puzzle, snapshot), actions: actions.afterWin });
    else if (snapshot.state.history.length === 0)
      table.advise({ text: `${parText(t, puzzle)} ${t("par.move")}`, actions: actions.atStart });
  };
  comment(table.snapshot);
  table.listen(({ effect, snapshot }) => {
    if (effect === "jumped" || effect === "undone" || effect === "loaded") comment(snapshot);
  });
  return board;
}
