/** `#/sync`: keeping the player's progress safe, and moving it to another device. */

import { type Screen, State } from "../../shell/screen";

export class Sync extends State implements Screen {
  readonly title = this.t("menu.sync");
}
