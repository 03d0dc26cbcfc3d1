/** Ties a board to its `leaderboard` attribute. Without one, nothing more is loaded or sent. */

import type { Step } from "../../generated/types";
import type { Table } from "../table";
import type { Courier } from "./courier";

export class LeaderboardLink {
  readonly #table: Table;
  #tiedTo = "";
  #tie = new AbortController();
  #courier: Promise<Courier | undefined> | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Call when the options, the language or the element's place in the page has changed. */
  follow(connected: boolean): void {
    const { options, t } = this.#table;
    const tiedTo = [connected, options.leaderboard, options.storageKey, t.language].join();
    if (tiedTo === this.#tiedTo) return;
    this.#tiedTo = tiedTo;
    this.#tie.abort();
    this.#courier = undefined;
    this.#table.showShared(undefined);
    if (!connected) return;
    this.#tie = new AbortController();
    // Without storage there is no outbox from an earlier visit.
    if (options.storageKey) void this.#startCourier();
  }

  #startCourier(): Promise<Courier | undefined> | undefined {
    const { leaderboard } = this.#table.options;
    const { signal } = this.#tie;
    if (!leaderboard || signal.aborted) return undefined;
    return (this.#courier ??= import("./courier")
      .then(({ Courier }) =>
        signal.aborted ? undefined : Courier.start(this.#table, leaderboard, signal),
      )
      // The round stays in the outbox, and the next one tries again.
      .catch(() => (this.#courier = undefined)));
  }

  hear({ effect, snapshot }: Step): void {
    const { game, options } = this.#table;
    if (!options.leaderboard || effect !== "jumped" || !snapshot.ending) return;
    game.ask("account", [options.leaderboard, "enqueue"]);
    void this.#startCourier()?.then((courier) => courier?.deliver());
  }
}
