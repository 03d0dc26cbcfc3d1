/** Boards and starting positions, from the catalog. All of these need `loadCatalog` first. */

import type { BoardSpec, LinkSpec, SetupSpec } from "../generated/types";
import { find } from "./catalog";

let boards: BoardSpec[] | undefined;

export const allBoards = (): BoardSpec[] => (boards ??= find("boards", null));

export const boardIds = (): string[] => allBoards().map(({ geometry }) => geometry.id);

/** Throws if the setup names no board, or draws one that makes no sense. */
export const boardOf = ({ board, holes, lattice }: SetupSpec): BoardSpec =>
  allBoards().find(({ geometry }) => geometry.id === board) ??
  find("board", { board, holes, lattice });

/** The setup must have its `pegs` or its `empty` hole, as every setup from the engine does. */
export const startingPegs = (setup: SetupSpec): string[] =>
  setup.pegs ?? boardOf(setup).geometry.holes.flatMap(([it]) => (it === setup.empty ? [] : it));

export function setupOfLink(link: LinkSpec): SetupSpec {
  if ("round" in link) return link.round.setup;
  if ("result" in link) return link.result.round.setup;
  return ("puzzle" in link ? find("puzzle", link.puzzle) : find("daily", link.daily)).setup;
}

/** The token of a link to a start, with no jumps. */
export const startToken = (setup: SetupSpec): string =>
  find("writeLink", { round: { setup, jumps: [] } });
