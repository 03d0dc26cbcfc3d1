/** `#/sync`: keeping the player's progress safe, and moving it to another device. */

import { type Screen, State } from "../../shell/screen";
import { Transfer } from "../../widgets/transfer";

export class Sync extends State implements Screen {
  readonly transfer = new Transfer(this.visit);
  /** With nothing here to copy, pasting is the main action. */
  readonly isUnused = this.records.ask("isUnused", null);

  /** Pasted settings can change the language. */
  get title(): string {
    return this.app.t("menu.sync");
  }
}
