/** Boards, puzzles, links and text, as typed calls. */

import initialise, { find as wasmFind } from "../generated/catalog";
import type { Found, Query } from "../generated/types";
import { callEngine, wasmLoader } from "./wasm";

export const loadCatalog = wasmLoader("catalog.wasm", initialise);

type Name<Union = Query> = Union extends unknown ? keyof Union : never;
type Under<Union, Key extends string> = Union extends Record<Key, infer Value> ? Value : never;

/** Needs `loadCatalog` first. Throws an `EngineError` for a bad date, id, setup, link or text. */
export function find<Key extends Name>(name: Key, argument: Under<Query, Key>): Under<Found, Key> {
  const found = callEngine(() => wasmFind(JSON.stringify({ [name]: argument })));
  return (found as Record<Key, Under<Found, Key>>)[name];
}
