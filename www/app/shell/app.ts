/** The app around the main board. It loads once that board can be played. */

import { appHooks, type AppPort, ports } from "../../element/port";
import { download } from "../../engine/download";
import { openRecords, type Records } from "../../engine/records";
import type { NewRound, Settings, Snapshot } from "../../generated/types";
import type { Attributes } from "../../ui/dom";
import { type AppWords, loadAppWords } from "../../words/app";
import { readLeaderboardAddress } from "./config";
import type { FirstBoard } from "./first-board";
import type { Installer } from "./install";
import { appLanguage } from "./language";
import type { Preferences } from "./preferences";
import { Router } from "./router";
import { Safekeeping } from "./safekeeping";
import type { App, Toast } from "./screen";
import { Syncer } from "./syncer";
import { drawPage } from "./view";

/** What the first load has set up. */
export interface FirstLoad {
  t: AppWords;
  main: AppPort;
  firstBoard: FirstBoard | undefined;
  lastRound: Snapshot | undefined;
  preferences: Preferences;
  installer: Installer;
}

export class Shell implements App {
  readonly router: Router = new Router(this, () => this.#draw());
  readonly main: AppPort;
  readonly installer: Installer;
  readonly safekeeping: Safekeeping = new Safekeeping(this);
  readonly sync: Syncer = new Syncer(this, () => this.#showNews());
  t: AppWords;
  lastRound: Snapshot | undefined;
  toasts: Toast[] = [];
  #firstBoard: FirstBoard | undefined;
  readonly #preferences: Preferences;
  readonly #findLeaderboard = download(async () => {
    const address = await readLeaderboardAddress();
    // Results that are waiting get the address first, so that the boards find them to send.
    (await this.records()).ask("leaderboard", address || null);
    this.#preferences.setLeaderboard(address);
    return address || undefined;
  });

  constructor({ t, main, firstBoard, lastRound, preferences, installer }: FirstLoad) {
    [this.t, this.main, this.lastRound] = [t, main, lastRound];
    [this.#firstBoard, this.#preferences, this.installer] = [firstBoard, preferences, installer];
    appHooks.cover = (close) => this.router.cover(close);
    installer.onChange = () => {
      this.#draw();
      void this.safekeeping.prepare();
    };
    addEventListener("peg-end", () => void this.safekeeping.askBrowser());
    addEventListener("appinstalled", () => void this.safekeeping.askAgain());
    // A quick round may have ended while the app loaded.
    if (main.snapshot.ending) void this.safekeeping.askBrowser();
    main.element.addEventListener("peg-jump", () => (this.lastRound = undefined));
    preferences.reportNotices((notice) => {
      const toast = { text: this.t(`notice.${notice}`) };
      if (notice !== "notSaved") this.toast(toast);
      // While the main board is on show, its own message line says that nothing is saved.
      else if (main.element.closest("[hidden]")) this.toast(toast, this.router.signal);
    });
  }

  /** Opens the first screen. The records follow it, so that they do not slow its downloads. */
  async start(): Promise<void> {
    await this.router.arrive();
    void this.safekeeping.prepare();
    // If the address could not be read, these events try again.
    const findLeaderboard = (): void => void this.leaderboard;
    findLeaderboard();
    for (const type of ["online", "visibilitychange", "peg-end"])
      addEventListener(type, findLeaderboard);
    this.sync.watch();
  }

  get settings(): Settings {
    return this.#preferences.settings;
  }

  get leaderboard(): Promise<string | undefined> {
    return this.#findLeaderboard().catch(() => undefined);
  }

  changeSettings(changes?: Partial<Settings>): void {
    this.#preferences.change(changes);
    this.#draw();
  }

  async followLanguage(): Promise<void> {
    const { signal } = this.router;
    const t = await loadAppWords(appLanguage(this.settings.language));
    // The player may have chosen again while the words loaded, or moved on to another screen.
    if (t.language !== appLanguage(this.settings.language)) return;
    this.t = t;
    if (signal.aborted) this.router.reopen();
    else this.#draw();
  }

  records(): Promise<Records> {
    return openRecords(this.#preferences.store);
  }

  async createBoard(round?: NewRound, attributes: Attributes = {}): Promise<AppPort> {
    const adopted = round && this.#firstBoard?.adopt(round);
    return adopted ?? this.#preferences.createBoard(round, attributes);
  }

  toast(toast: Toast, until?: AbortSignal): void {
    this.toasts = [...this.toasts.filter(({ text }) => text !== toast.text), toast];
    until?.addEventListener("abort", () => this.dismiss(toast));
    this.#draw();
  }

  dismiss(toast: Toast): void {
    this.toasts = this.toasts.filter((it) => it !== toast);
    this.#draw();
  }

  /** Shows what has come from another device. */
  #showNews(): void {
    for (const element of document.querySelectorAll("peg-solitaire")) {
      const round = element === this.main.element ? undefined : ports.get(element)?.round;
      // As when its tab is back in view, a board takes up a round that has gone on elsewhere.
      if (round?.onScreen) for (const isShown of [false, true]) round.setOnScreen(isShown);
    }
    this.#preferences.change();
    this.router.refresh();
  }

  #draw(): void {
    const { screen } = this.router;
    if (screen && !this.#firstBoard?.staysFor(screen.state)) this.#firstBoard = undefined;
    drawPage(this, screen);
  }
}
