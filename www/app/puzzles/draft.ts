/** The editor's position, and how the address holds it. */

import { find } from "../../engine/catalog";
import type { BoardSpec, SetupSpec } from "../../generated/types";
import { holeNames } from "../../board/picture";
import { boardAt, boardPath } from "./board-path";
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
