/** A position as a still picture. */

import { type Picture, positionPicture } from "../board/picture";
import { Session } from "../engine/game";
import type { SetupSpec, Snapshot } from "../generated/types";

let scratch: Session | undefined;

export const startOf = (setup: SetupSpec): Snapshot =>
  (scratch ??= new Session()).send({ load: { setup, jumps: [] } }).last.snapshot;

export const pictureOf = (start: Snapshot, ringsTarget = start.needsTarget): Picture =>
  positionPicture(start.geometry, start.state.pegs, ringsTarget ? start.state.target : undefined);
