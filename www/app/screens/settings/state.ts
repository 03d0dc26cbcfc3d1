/** `#/settings`: the player's choices, and the export and import of all that is stored. */

import { type Screen, State } from "../../shell/screen";
import { Transfer } from "../../widgets/transfer";

export class Settings extends State implements Screen {
  readonly transfer = new Transfer(this.visit);

  /** This screen reads `app.t`, which follows a change of language at once. */
  get title(): string {
    return this.app.t("menu.settings");
  }

  /** The empty id follows the browser. */
  chooseLanguage = async (id: string): Promise<void> => {
    const { app } = this;
    app.changeSettings({ language: id || null });
    await app.followLanguage().catch(() => {
      const action = { label: app.t("load.retry"), run: () => void this.chooseLanguage(id) };
      app.toast({ text: app.t("screen.failed"), action }, this.visit.signal);
    });
  };
}
