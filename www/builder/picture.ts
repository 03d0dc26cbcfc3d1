/** A position outside any game: its snapshot, and its still picture. */

import { type Picture, positionPicture } from "../board/picture";
import { Session } from "../engine/game";
import type { Command, SetupSpec, Snapshot } from "../generated/types";

let scratch: Session | undefined;

const send = (command: Command): Snapshot =>
  (scratch ??= new Session()).send(command).last.snapshot;

export const startOf = (setup: SetupSpec): Snapshot => send({ load: { setup, jumps: [] } });

/** Where the jumps of a solution's text lead. */
export function endOf(setup: SetupSpec, solution: string): Snapshot {
  startOf(setup);
  return send({ play: solution });
}

export const pictureOf = (start: Snapshot, ringsTarget = start.needsTarget): Picture =>
  positionPicture(start.geometry, start.state.pegs, ringsTarget ? start.state.target : undefined);
