/** Empties the outbox, with retries. */

import type { Outcome, Submission } from "../generated/types";
import type { Account } from "./account";
import { ServerError, serverErrorText } from "./server";

const senders = new Set<Sender>();

export class Sender {
  readonly #account: Account;
  readonly #refused: (text: string) => void;
  readonly #signal: AbortSignal;
  #timer: number | undefined;
  /** The server does not let this site in, so waiting will not help the player. */
  #isShutOut = false;

  /** It works until `signal` aborts. `refused` hears why the server would not take a round. */
  constructor(account: Account, refused: (text: string) => void, signal: AbortSignal) {
    this.#account = account;
    this.#refused = refused;
    this.#signal = signal;
    const reconnect = (): void => {
      account.change("reconnected");
      this.send();
    };
    addEventListener("online", reconnect, { signal });
    document.addEventListener("visibilitychange", () => this.send(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      senders.delete(this);
      // Another board on the page shares the outbox, and takes over the retries.
      for (const other of senders) other.send();
    });
    senders.add(this);
    account.change("reconnected");
  }

  /** What has become of a result. A rank is news only after a win, and among other players. */
  statusOf(result: string, isWin: boolean): string {
    const { t, view } = this.#account;
    if (view.heldBack.includes(result)) return t("heldBack");
    if (view.waiting.includes(result))
      return t(view.waitMs === 0 ? "sending" : this.#isShutOut ? "shutOut" : "waiting");
    const outcome = view.outcomes.find(([id]) => id === result)?.[1];
    if (typeof outcome !== "object") return outcome ? t(`outcome.${outcome}`) : "";
    const { rank, players: count, best, name } = outcome.ranked;
    if (!isWin || count === 1) return t("rank.listed", { name });
    return t(best ? "rank" : "rank.earlier", { rank, count, name });
  }

  /** A tab can read storage a moment late and send a round again, which the server ignores. */
  send(): void {
    void this.#account.inTurn(async () => {
      clearTimeout(this.#timer);
      const { next, waitMs } = this.#account.view;
      if (!next || this.#signal.aborted) return;
      if (waitMs === 0) await this.#submit(...next);
      this.#timer = window.setTimeout(() => this.send(), waitMs);
    });
  }

  async #submit(submission: Submission, ticket: string): Promise<void> {
    const account = this.#account;
    const { t, server } = account;
    let outcome: Outcome = "refused";
    try {
      outcome = { ranked: await server.submit(submission) };
    } catch (error) {
      const {
        code,
        retryAfterMs = 0,
        isShutOut = false,
      } = error instanceof ServerError ? error : {};
      this.#isShutOut = isShutOut;
      if (!code) return account.change({ failed: retryAfterMs });
      if (!this.#signal.aborted)
        this.#refused(`${t("outcome.refused")} ${serverErrorText(t, error)}`);
    }
    account.change({ settled: [ticket, outcome] });
  }
}
