/** Empties the outbox, and tells the player what became of the round on the board. */

import type { Submission } from "../../generated/types";
import { button } from "../../ui/dom";
import { loadMessages } from "../../ui/messages";
import { adoptStyles } from "../../ui/styles";
import { openSheet } from "../sheet";
import type { Table } from "../table";
import { Account } from "./account";
import { accountForm, formStyles } from "./account-form";
import { ServerError, serverErrorText } from "./server";

let turn: Promise<unknown> = Promise.resolve();

/**
 * Boards and tabs that share an outbox take turns. A tab can still read storage a moment late and
 * send a round again, which the server ignores.
 */
function inTurn(address: string, work: () => Promise<void>): Promise<unknown> {
  const mayLock = "locks" in navigator && origin !== "null";
  const run = (): Promise<unknown> =>
    mayLock ? navigator.locks.request(`peg-solitaire ${address}`, work).catch(work) : work();
  return (turn = turn.then(run, run));
}

const onDuty = new Set<Courier>();

export class Courier {
  readonly #table: Table;
  readonly #account: Account;
  readonly #signal: AbortSignal;
  #timer: number | undefined;
  /** What the server said of a round. */
  #verdict: { round: string; text: string } | undefined;

  static async start(table: Table, address: string, signal: AbortSignal): Promise<Courier> {
    const { game } = table;
    return new Courier(
      table,
      new Account(game, address, await loadMessages("leaderboard", table.t.language)),
      signal,
    );
  }

  /** It works until `signal` aborts. */
  private constructor(table: Table, account: Account, signal: AbortSignal) {
    this.#table = table;
    this.#account = account;
    this.#signal = signal;
    const hope = (): void => {
      account.change("reconnected");
      this.deliver();
    };
    addEventListener("online", hope, { signal });
    document.addEventListener("visibilitychange", () => this.deliver(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      onDuty.delete(this);
      // Another board on the page may share the outbox, and takes over the retries.
      for (const other of onDuty) other.deliver();
    });
    if (signal.aborted) return;
    onDuty.add(this);
    hope();
  }

  deliver(): void {
    this.#tell();
    void inTurn(this.#account.server.address, async () => {
      while (!this.#signal.aborted) {
        clearTimeout(this.#timer);
        const { next, waitMs } = this.#account.change();
        if (!next) return;
        if (waitMs > 0) {
          this.#timer = window.setTimeout(() => this.deliver(), waitMs);
          return;
        }
        await this.#send(...next);
      }
    }).then(() => this.#tell());
  }

  async #send(submission: Submission, ticket: string): Promise<void> {
    const { t, server } = this.#account;
    const { round } = submission;
    try {
      const { rank, players: count, best, name } = await server.submit(submission);
      this.#verdict = { round, text: t(best ? "rank" : "rank.earlier", { rank, count, name }) };
    } catch (error) {
      const { code, retryAfterMs = 0 } = error instanceof ServerError ? error : {};
      if (this.#signal.aborted) return;
      if (!code) {
        this.#account.change({ failed: retryAfterMs });
        return;
      }
      const text = `${t("refused")} ${serverErrorText(t, error)}`;
      this.#verdict = { round, text: t("refused") };
      this.#table.advise({ text, problem: true });
    }
    if (!this.#signal.aborted) this.#account.change({ settled: ticket });
  }

  #tell(): void {
    if (this.#signal.aborted) return;
    const table = this.#table;
    const { t } = this.#account;
    const { roundId } = table.snapshot;
    const { waiting, waitMs, sharing, ranksRound } = this.#account.change();
    if (!ranksRound) return;
    const verdict = this.#verdict?.round === roundId ? this.#verdict.text : undefined;
    const progress = waiting.includes(roundId) ? t(waitMs > 0 ? "waiting" : "sending") : verdict;
    table.showShared({
      text: sharing ? (progress ?? "") : t("notShared"),
      actions: [{ label: t("options"), run: () => this.#openOptions() }],
    });
  }

  #openOptions(): void {
    const { root } = this.#table;
    const { t } = this.#account;
    adoptStyles(formStyles, root.getRootNode() as ShadowRoot);
    const form = accountForm(this.#account, () => this.#tell());
    // A name that cannot be saved holds the dialog open once, to say why.
    const finish = async (): Promise<void> => {
      if (await form.finish()) sheet.close();
    };
    const done = button(
      // Focus on the name would open a phone's keyboard.
      { class: "chip primary", part: "button", autofocus: true, onclick: () => void finish() },
      t("done"),
    );
    const sheet = openSheet(root, t("title"), form.root, done);
  }
}
