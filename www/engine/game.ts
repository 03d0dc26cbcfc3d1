/** The engine, as typed calls. */

import initialise, { Game as WasmGame } from "../generated/game";
import type { Command, Notice, Reply, Request, Response } from "../generated/types";
import { callEngine, wasmLoader } from "./wasm";

export const loadEngine = wasmLoader("game.wasm", initialise);

/** An enum of the engine's as one object, so that a variant's name gives its type. */
export type Merged<Union> = (Union extends unknown ? (it: Union) => void : never) extends (
  it: infer All,
) => void
  ? All
  : never;
type Requests = Merged<Request>;
type Responses = Merged<Response>;

/** One board's round, and the records kept under its storage key. Needs `loadEngine` first. */
export class Game {
  readonly #game: WasmGame;
  readonly #onNotice: ((notice: Notice) => void) | undefined;

  constructor(storageKey?: string, onNotice?: (notice: Notice) => void) {
    this.#game = new WasmGame(storageKey);
    this.#onNotice = onNotice;
  }

  send(command: Command): Reply {
    return callEngine(() => this.#game.send(JSON.stringify(command))) as Reply;
  }

  ask<Name extends keyof Requests>(name: Name, argument: Requests[Name]): Responses[Name] {
    const answer = callEngine(() => this.#game.ask(JSON.stringify({ [name]: argument })));
    const [response, notice] = answer as [Responses, Notice | null];
    if (notice) this.#onNotice?.(notice);
    return response[name];
  }

  /** Frees the game now, rather than when it is collected. */
  close(): void {
    this.#game.free();
  }
}
