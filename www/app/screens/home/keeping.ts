/** What the line under an untouched main board says about the player's progress. */

import type { Note } from "../../../play/round-context";
import type { Visit } from "../../shell/screen";
import { goTo } from "../../widgets/links";

export class KeepingNote {
  readonly #visit: Visit;
  readonly #changed: () => void;
  #offer: Note | undefined;
  /** Whether this is an installed copy with nothing in it. Only the records can tell. */
  #isEmptyCopy: boolean | undefined;
  #wasCalm: boolean | undefined;

  constructor(visit: Visit, changed: () => void) {
    [this.#visit, this.#changed] = [visit, changed];
    this.#isEmptyCopy = visit.app.installer.isInstalled ? undefined : false;
    const unsubscribe = visit.app.main.round.subscribe(() => {
      if (this.#isCalm !== this.#wasCalm) this.#follow();
    });
    visit.signal.addEventListener("abort", unsubscribe);
  }

  /** It takes the place of the usual greeting. */
  get note(): Note | undefined {
    const { app, t } = this.#visit;
    if (!this.#isUntouched) return undefined;
    // The tutorial waits until it is known whether pasting comes first.
    if (this.#isEmptyCopy === undefined) return { text: "", quiet: true };
    if (!this.#isEmptyCopy) return this.#offer;
    const actions = [
      goTo(app, t("move.paste"), "#/sync", true),
      goTo(app, t("tutorial.start"), "#/learn/tutorial"),
    ];
    return { text: t("keeping.paste"), actions, quiet: true };
  }

  async refresh(): Promise<void> {
    const { app } = this.#visit;
    if (this.#isEmptyCopy !== false) {
      const records = await app.records().catch(() => undefined);
      this.#isEmptyCopy = records?.ask("isUnused", null) ?? false;
      this.#changed();
    }
    await app.safekeeping.prepare();
    this.#follow();
  }

  get #isUntouched(): boolean {
    return this.#visit.app.main.snapshot.state.history.length === 0;
  }

  get #isCalm(): boolean {
    return this.#isUntouched && this.#visit.app.main.round.onScreen;
  }

  #follow(): void {
    const { app, t, signal } = this.#visit;
    this.#wasCalm = this.#isCalm;
    if (!this.#isUntouched) return void ([this.#offer, this.#isEmptyCopy] = [undefined, false]);
    if (this.#offer || signal.aborted || !this.#isCalm) return;
    const offer = app.safekeeping.takeOffer();
    if (!offer) return;
    const close = (): void => {
      this.#offer = undefined;
      this.#changed();
    };
    const accept = { ...offer.action, run: () => (close(), offer.action.run()) };
    this.#offer = { text: offer.text, actions: [accept, { label: t("keeping.no"), run: close }] };
    this.#changed();
  }
}
