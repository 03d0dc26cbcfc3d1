/** Scores, progress, backups and leaderboard accounts, as typed calls. They load on demand. */

import initialise, * as wasm from "../generated/store";
import type { Request, Response } from "../generated/types";
import type { Store } from "./game";
import { type Merged, wasmLoader } from "./wasm";

export const loadStore = wasmLoader("store.wasm", initialise);

type Requests = Merged<Request>;
type Responses = Merged<Response>;

export interface Records {
  ask<Name extends keyof Requests>(name: Name, argument: Requests[Name]): Responses[Name];
}

/** All who use one storage key share a handle, and so the results that it has read. */
const handles = new Map<string, wasm.Store>();

function handleOf({ place }: Store): wasm.Store {
  const [storageKey] = place;
  const known = handles.get(storageKey);
  if (known) return known;
  const handle = new wasm.Store(...place);
  if (storageKey) handles.set(storageKey, handle);
  // A long history is read a piece at a time, between taps, before a screen asks for it.
  const readAhead = (): void => void (handle.readAhead() && setTimeout(readAhead));
  setTimeout(readAhead);
  return handle;
}

export async function openRecords(store: Store): Promise<Records> {
  await loadStore();
  return recordsOf(store);
}

/** Brings hidden saves to light before a round is opened. A request does that by itself. */
export async function tidyStore(store: Store): Promise<void> {
  await loadStore();
  store.call(() => handleOf(store).tidy());
}

/** Needs `loadStore` first. */
export function recordsOf(store: Store): Records {
  const handle = handleOf(store);
  return {
    ask: (name, argument) =>
      (store.call(() => handle.ask(JSON.stringify({ [name]: argument }))) as Responses)[name],
  };
}
