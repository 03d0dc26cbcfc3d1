/** The editor's position, and how the address holds it. */

import { find } from "../../engine/catalog";
import type { BoardSpec, Drawing, SetupSpec } from "../../generated/types";
import { holeNames } from "../../board/picture";
import { boardAt, boardPath, drawingPath } from "./board-path";
import { allBoards, boardOf } from "./context";
import { setupOfLink, startingPegs } from "./picture";

export interface Draft {
  board: BoardSpec;
  pegs: string[];
  target: string;
}

export function draftOf(setup: SetupSpec): Draft {
  const board = boardOf(setup);
  return { board, pegs: startingPegs(setup), target: setup.target ?? board.target };
}

export const setupOf = ({ board, pegs, target }: Draft): SetupSpec => ({
  ...board.setup,
  goal: "hard",
  pegs,
  target,
});

/** A link's token. No link holds an empty board, so that is the board and its target. */
export const pathOf = (draft: Draft): string =>
  draft.pegs.length > 0
    ? find("writeLink", { round: { setup: setupOf(draft), jumps: [] } })
    : `${boardPath(draft.board.setup)}/${draft.target}`;

export function draftAt(path: string[]): Draft {
  const [setup, [hole = ""]] = boardAt(path);
  if (setup.board && !allBoards().some(({ geometry }) => geometry.id === setup.board))
    return draftOf(setupOfLink(find("readLink", setup.board)));
  const board = boardOf(setup);
  return {
    board,
    pegs: [],
    target: holeNames(board.geometry).includes(hole) ? hole : board.target,
  };
}

/** The board to draw on. A puzzle's target and pegs follow it, so that they can come back. */
export function redrawPath({ board, pegs, target }: Draft): string {
  const [drawing, holes] = [find("drawing", board.setup), holeNames(board.geometry)];
  const isPuzzle = pegs.length > 0 && pegs.length < holes.length - 1;
  const moved = [target, ...pegs].map((hole) => drawing.holes[holes.indexOf(hole)]);
  return drawingPath(drawing) + (isPuzzle ? `/${moved.join("-")}` : "");
}

/** What is left of that puzzle on the board as it is now drawn. */
export function redrawn(drawing: Drawing, puzzle: string): Draft {
  const [board, [target = "", ...pegs]] = [boardOf(drawing), puzzle.split("-")];
  const isThere = (hole: string): boolean => drawing.holes.includes(hole);
  return {
    board,
    pegs: [...new Set(pegs)].filter(isThere),
    target: isThere(target) ? target : board.target,
  };
}
