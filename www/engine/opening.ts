/** The round that an address opens, from a module that is far smaller than the catalog. */

import initialise, * as wasm from "../generated/opening";
import type { RoundToOpen } from "../generated/types";
import { callEngine, wasmLoader } from "./wasm";

export const loadOpening = wasmLoader("opening.wasm", initialise);

/** Needs `loadOpening` first. There is none for a bad link, a closed daily or a daily's replay. */
export const roundAt = (address: string, today: string): RoundToOpen | null =>
  callEngine(() => wasm.roundAt(address, today)) as RoundToOpen | null;
