/** A board in an address: its id, or `custom/<lattice>/<holes>` for one that is drawn. */

import type { Drawing, KeptBoard, SetupSpec } from "../../generated/types";

const DRAWN = "custom";

export const drawingPath = ({ lattice, holes }: Drawing): string => `${lattice}/${holes.join("-")}`;

export const drawingAt = ([lattice = "", holes = ""]: string[]): Drawing => ({
  lattice,
  holes: holes.split("-").filter(Boolean),
});

export const boardPath = ({ board = "", holes, lattice = "" }: SetupSpec): string =>
  holes ? `${DRAWN}/${drawingPath({ lattice, holes })}` : board;

/** With the rest of the path. */
export const boardAt = ([board, ...rest]: string[]): [SetupSpec, string[]] =>
  board === DRAWN ? [drawingAt(rest), rest.slice(2)] : [{ board }, rest];

export const keptName = (boards: KeptBoard[], setup: SetupSpec): string | undefined =>
  boards.find((it) => boardPath(it.setup) === boardPath(setup))?.name;
