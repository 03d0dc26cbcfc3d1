/** Swaps the review in for the round's board, and back. */

import type { PlayedRound } from "../../engine/coach";
import type { Table } from "../table";
import { errorText } from "../wording";
import type { ReviewPanel } from "./review-panel";

export interface Reviewed extends PlayedRound {
  /** What a retry's win marks as solved. */
  tag?: string;
  /** Open at the first jump, not at the worst. */
  fromStart?: boolean;
}

export class Reviewer {
  readonly #table: Table;
  #open: AbortController | undefined;
  #panel: ReviewPanel | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  /** `onClose` hears when the player leaves by Close, and not by a retry. */
  async open(round: Reviewed, onClose?: () => void): Promise<void> {
    const table = this.#table;
    this.close();
    const { signal } = (this.#open = new AbortController());
    const loaded = await import("./review-panel").catch((error: unknown) => {
      table.advise({
        text: table.t("coach.failed", { cause: errorText(table.t, error) }),
        problem: true,
      });
    });
    if (!loaded || signal.aborted) return;
    const panel = new loaded.ReviewPanel(table, round, {
      // A new round, so that the result on record stays as it is.
      retry: (jumps) => table.send({ load: { ...round, jumps } }),
      close: () => {
        this.close();
        onClose?.();
      },
    });
    this.#panel = panel;
    const hadFocus = table.root.matches(":focus-within");
    table.root.replaceWith(panel.root);
    panel.board.connect(signal);
    const started = panel.start(signal, round.fromStart);
    if (hadFocus) panel.focus();
    await started;
  }

  close(): void {
    const root = this.#panel?.root;
    const hadFocus = root?.matches(":focus-within");
    this.#open?.abort();
    this.#open = this.#panel = undefined;
    root?.replaceWith(this.#table.root);
    if (hadFocus) this.#table.board.holes.focus();
  }
}
