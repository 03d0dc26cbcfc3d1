/** What the line under an untouched main board says about the player's progress. */

import type { Note } from "../../../play/round-context";
import type { Visit } from "../../shell/screen";
import { goTo } from "../../widgets/links";
import { SafekeepingNote } from "../../widgets/safekeeping-note";

export class KeepingNote {
  readonly #visit: Visit;
  readonly #changed: () => void;
  readonly #offer: SafekeepingNote;
  /** Whether this is an installed copy with nothing in it. Only the records can tell. */
  #isEmptyCopy: boolean | undefined;

  constructor(visit: Visit, changed: () => void) {
    [this.#visit, this.#changed] = [visit, changed];
    this.#isEmptyCopy = visit.app.installer.isInstalled ? undefined : false;
    this.#offer = new SafekeepingNote(visit, visit.app.main, changed);
    const unsubscribe = visit.app.main.round.subscribe(() => {
      if (!this.#isUntouched) this.#isEmptyCopy = false;
    });
    visit.signal.addEventListener("abort", unsubscribe);
  }

  /** It takes the place of the usual greeting. */
  get note(): Note | undefined {
    const { app, t } = this.#visit;
    if (!this.#isUntouched) return undefined;
    // The tutorial waits until it is known whether pasting comes first.
    if (this.#isEmptyCopy === undefined) return { text: "", quiet: true };
    if (!this.#isEmptyCopy) return this.#offer.note;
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
    await this.#offer.refresh();
  }

  get #isUntouched(): boolean {
    return this.#visit.app.main.snapshot.state.history.length === 0;
  }
}
