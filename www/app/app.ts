/** The services that the screens share. */

import type { PegSolitaireElement } from "../element/api";
import { blankBoards } from "../element/port";
import { Store } from "../engine/game";
import type { Records } from "../engine/records";
import { inTime } from "../engine/waits";
import type { Settings } from "../generated/types";
import { h, setAttribute } from "../ui/dom";
import { loadMessages, type Messages, type Words } from "../words/messages";
import { readLeaderboardAddress } from "./config";
import { appLanguage, linkManifest } from "./language";
import { Router } from "./router";
import type { Services } from "./services";
import { STORAGE_KEY } from "./stored";
import { type Toast, Toasts } from "./toasts";

const ALL_WORDS: ("app" | "element" | "screens")[] = ["app", "element", "screens"];

export class App implements Services {
  readonly toasts = new Toasts(() => this.t("dismiss"));
  readonly #store = new Store(STORAGE_KEY, (notice) => {
    const isUnsaved = notice === "notSaved";
    // The main board says that itself.
    if (isUnsaved && document.querySelector("#play:not([hidden])")) return;
    const remove = this.toasts.show({ text: this.words(`notice.${notice}`) });
    if (isUnsaved) addEventListener("hashchange", remove, { once: true });
  });
  readonly router: Router = new Router(this, this.toasts.root);
  t: Messages<"app" | "element" | "screens">;
  settings!: Settings;
  /** Undefined until `config.json` has been read. */
  #leaderboard: string | false | undefined;
  #reading: Promise<string | undefined> | undefined;
  #records: Records | undefined;
  #sideBoard: WeakRef<Element> | undefined;

  constructor(
    readonly mainBoard: PegSolitaireElement,
    t: Messages<"app" | "element">,
  ) {
    this.t = t as this["t"];
    this.changeSettings();
    const startedAt = Date.now();
    const readAgain = (): void => void this.leaderboard;
    readAgain();
    addEventListener("online", readAgain);
    document.addEventListener("visibilitychange", readAgain);
    document.addEventListener("peg-end", () => {
      if (this.#leaderboard !== undefined) return;
      this.changeSettings({ unqueuedSince: this.settings.unqueuedSince ?? startedAt });
      readAgain();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
      this.#applySettings(),
    );
  }

  get words(): Words {
    return this.t;
  }

  async loadScreenWords(): Promise<void> {
    const t = await loadMessages(ALL_WORDS, this.t.language);
    if (t.language === this.t.language) this.t = t;
  }

  /** After a failure to read it, the next call tries again. */
  get leaderboard(): Promise<string | undefined> {
    return (this.#reading ??= this.#findLeaderboard().catch(() => (this.#reading = undefined)));
  }

  async records(): Promise<Records> {
    const { openRecords } = await inTime(() => import("../engine/records"));
    return (this.#records ??= await openRecords(this.#store));
  }

  /** Starts from what is stored, so that another tab's choices are kept. */
  changeSettings(changes?: Partial<Settings>): void {
    this.settings = this.#store.settings({ ...this.#store.settings(), ...changes });
    this.#applySettings();
  }

  async followLanguage(): Promise<void> {
    const language = appLanguage(this.settings.language);
    if (language === this.t.language) return;
    const t = await loadMessages(ALL_WORDS, language);
    // The player may have chosen again while these loaded.
    if (language !== appLanguage(this.settings.language)) return;
    this.t = t;
    this.#applySettings();
    await this.router.show();
  }

  toast(toast: Toast): () => void {
    return this.toasts.show(toast);
  }

  createBoard(controls?: string): PegSolitaireElement {
    const attributes = { ...this.#boardAttributes(), "storage-key": STORAGE_KEY, controls };
    const board = h("peg-solitaire", attributes);
    this.#sideBoard = new WeakRef(board);
    blankBoards.add(board);
    return board;
  }

  async #findLeaderboard(): Promise<string | undefined> {
    const address = await readLeaderboardAddress();
    const since = this.#store.settings().unqueuedSince;
    if (address && since !== null) (await this.records()).ask("queueSince", [address, since]);
    this.#leaderboard = address;
    this.changeSettings({ unqueuedSince: null });
    return address || undefined;
  }

  #boardAttributes(): Record<string, string | boolean> {
    const { theme, sound, vibration, coach, coordinates } = this.settings;
    return {
      theme,
      sound,
      vibration,
      coach,
      coordinates,
      lang: this.t.language,
      leaderboard: this.#leaderboard ?? false,
    };
  }

  #applySettings(): void {
    const page = document.documentElement;
    page.dataset.theme = this.settings.theme;
    linkManifest(this.t.language);
    const colour = getComputedStyle(page).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
    for (const [name, value] of Object.entries(this.#boardAttributes()))
      for (const board of [this.mainBoard, this.#sideBoard?.deref()])
        if (board) setAttribute(board, name, value);
  }
}
