/** The offer of a safer place for progress, in the line under a round that has not begun. */

import type { AppPort } from "../../element/port";
import type { Note } from "../../play/round-context";
import type { Visit } from "../shell/screen";

export class SafekeepingNote {
  /** It goes with the first jump, or with an answer. */
  note: Note | undefined;
  #wasCalm: boolean | undefined;

  constructor(
    private readonly visit: Visit,
    private readonly board: AppPort,
    private readonly changed: () => void,
  ) {
    const unsubscribe = board.round.subscribe(() => {
      if (this.#isCalm !== this.#wasCalm) this.#follow();
    });
    visit.signal.addEventListener("abort", unsubscribe);
  }

  async refresh(): Promise<void> {
    await this.visit.app.safekeeping.prepare();
    this.#follow();
  }

  get #isUntouched(): boolean {
    return this.board.snapshot.state.history.length === 0;
  }

  get #isCalm(): boolean {
    return this.#isUntouched && this.board.round.onScreen;
  }

  #follow(): void {
    const { app, t, signal } = this.visit;
    this.#wasCalm = this.#isCalm;
    if (!this.#isUntouched) this.note = undefined;
    if (this.note || signal.aborted || !this.#isCalm) return;
    const offer = app.safekeeping.takeOffer();
    if (!offer) return;
    const close = (): void => {
      this.note = undefined;
      this.changed();
    };
    const accept = { ...offer.action, run: () => (close(), offer.action.run()) };
    this.note = { text: offer.text, actions: [accept, { label: t("keeping.no"), run: close }] };
    this.changed();
  }
}
