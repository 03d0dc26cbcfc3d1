/** Puts the player's settings and the site's leaderboard into effect, on the page and its boards. */

import { type AppPort, createBoard } from "../../element/port";
import { Store } from "../../engine/game";
import type { NewRound, Notice, Settings } from "../../generated/types";
import { type Attributes, setAttribute } from "../../ui/dom";
import { appLanguage } from "./language";
import { STORAGE_KEY } from "./stored";

export class Preferences {
  readonly store = new Store(STORAGE_KEY, (notice) => this.#report(notice));
  settings!: Settings;
  readonly #unreported: Notice[] = [];
  #report = (notice: Notice): void => void this.#unreported.push(notice);
  readonly #mainBoard: Element;
  #sideBoard: { element: WeakRef<Element>; own: object } | undefined;
  #leaderboard: string | false = false;

  constructor(mainBoard: Element) {
    this.#mainBoard = mainBoard;
    this.change();
    this.store.awaitLeaderboard();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#apply());
  }

  get #boardAttributes(): Record<string, string | boolean> {
    const { theme, look, sound, vibration, coach, coordinates, language } = this.settings;
    const site = { leaderboard: this.#leaderboard, "storage-key": STORAGE_KEY };
    return {
      theme,
      look,
      sound,
      vibration,
      coach,
      coordinates,
      lang: appLanguage(language),
      ...site,
    };
  }

  /** Starts from what is stored, so that another tab's choices are kept. */
  change(changes?: Partial<Settings>): void {
    this.settings = this.store.settings({ ...this.store.settings(), ...changes });
    this.#apply();
  }

  /** A screen's own board. It follows the settings too, except for the attributes in `own`. */
  async createBoard(round: NewRound | undefined, own: Attributes): Promise<AppPort> {
    const port = await createBoard({ ...this.#boardAttributes, ...own }, round);
    this.#sideBoard = { element: new WeakRef(port.element), own };
    this.#apply();
    return port;
  }

  /** Passes each notice about storage to `report`, starting with those that came before. */
  reportNotices(report: (notice: Notice) => void): void {
    this.#unreported.splice(0).forEach((this.#report = report));
  }

  setLeaderboard(address: string | false): void {
    this.#leaderboard = address;
    this.#apply();
  }

  #apply(): void {
    const [page, attributes] = [document.documentElement, this.#boardAttributes];
    const set = (selector: string, name: string, value: string): void =>
      setAttribute(page.querySelector(selector) as Element, name, value);
    page.dataset.theme = this.settings.theme;
    page.dataset.look = this.settings.look;
    set("[name=theme-color]", "content", getComputedStyle(page).backgroundColor);
    // Each language has a manifest, which names the installed app.
    const suffix = attributes.lang === "en" ? "" : `-${attributes.lang}`;
    set("[rel=manifest]", "href", `manifest${suffix}.webmanifest`);
    const { element, own = {} } = this.#sideBoard ?? {};
    const sideBoard = element?.deref();
    for (const [name, value] of Object.entries(attributes)) {
      setAttribute(this.#mainBoard, name, value);
      if (sideBoard && !(name in own)) setAttribute(sideBoard, name, value);
    }
  }
}
