/** The round and the settings, as typed calls. Both need `loadEngine` first. */

import initialise, * as wasm from "../generated/game";
import type { Command, Goal, Notice, Reply, Settings, SetupSpec } from "../generated/types";
import { callEngine, wasmLoader } from "./wasm";

export const loadEngine = wasmLoader("game.wasm", initialise);

/** The storage prefix of the leaderboard accounts, which all the games on a site share. */
export const site = { key: "peg-solitaire" };

/** Holds what the browser's storage would not take, for as long as the page lasts. */
const pageMemory = new Map<string, string>();

/** What is kept under one storage key, or in memory without one. `records.ts` reads the rest. */
export class Store {
  /** All that a wasm module needs to reach the same data. */
  readonly place: ConstructorParameters<typeof wasm.Store>;
  readonly handle: wasm.Store;
  readonly #onNotice: ((notice: Notice) => void) | undefined;

  constructor(storageKey = "", onNotice?: (notice: Notice) => void) {
    this.place = [storageKey, site.key, pageMemory, storageKey ? undefined : new Map()];
    this.handle = new wasm.Store(...this.place);
    this.#onNotice = onNotice;
  }

  /** Stores the settings if given, and returns those in force. */
  settings(settings: Settings | null = null): Settings {
    return this.call(() => this.handle.settings(JSON.stringify(settings))) as Settings;
  }

  /** Whether `tidyStore` must run before a round is opened, as it does once after an update. */
  get hasHiddenSaves(): boolean {
    return this.handle.hasHiddenSaves();
  }

  /** Queues results without an address, until the records are told the site's `leaderboard`. */
  awaitLeaderboard(): void {
    this.handle.awaitLeaderboard();
  }

  /** Runs a call that answers with a value and, perhaps, a notice for the player. */
  call(call: () => string): unknown {
    const [answer, notice] = callEngine(call) as [unknown, Notice | null];
    if (notice) this.#onNotice?.(notice);
    return answer;
  }
}

export const puzzleGoal = (setup: SetupSpec, solution = ""): Goal =>
  callEngine(() => wasm.puzzleGoal(JSON.stringify(setup), solution)) as Goal;

/** One board's round. */
export class Session {
  readonly #handle: wasm.Session;

  constructor(store = new Store()) {
    this.#handle = new wasm.Session(store.handle);
  }

  send(command: Command): Reply {
    return callEngine(() => this.#handle.send(JSON.stringify(command))) as Reply;
  }
}
