/** `#/sync`: keeping the player's progress safe, and moving it to another device. */

import { loadMessages } from "../../../words/messages";
import { type Screen, State, type Visit } from "../../shell/screen";
import { Transfer } from "../../widgets/transfer";
import { ServerSync } from "./server";

export class Sync extends State implements Screen {
  readonly transfer = new Transfer(this.visit);
  /** With nothing here to copy, pasting is the main action. */
  readonly isUnused = this.records.ask("isUnused", null);

  constructor(
    visit: Visit,
    readonly server: ServerSync,
  ) {
    super(visit);
    void server.refresh();
  }

  /** Pasted settings can change the language. */
  get title(): string {
    return this.app.t("menu.sync");
  }

  refresh(): void {
    this.app.sync.look();
  }
}

export async function openSync(visit: Visit): Promise<Sync> {
  // What the site offers is known first, so that no control moves under a finger.
  const [t] = await Promise.all([loadMessages("sync", visit.t.language), visit.app.sync.find()]);
  return new Sync(visit, new ServerSync(visit, t));
}
