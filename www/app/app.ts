/** What every screen shares: the words, the settings, the stored data and the main board. */

import type { PegSolitaire } from "../element/peg-solitaire";
import type { Words } from "../element/wording";
import { Game } from "../engine/game";
import type { Settings } from "../generated/types";
import { type Attributes, setAttribute } from "../ui/dom";
import { chooseLanguage, loadMessages, type Messages } from "../ui/messages";
import { readLeaderboardAddress } from "./config";
import { Router } from "./router";
import { STORAGE_KEY } from "./stored";
import { Toasts } from "./toasts";

export function createBoard(attributes: Attributes): PegSolitaire {
  const board = document.createElement("peg-solitaire") as PegSolitaire;
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== "function") setAttribute(board, name, value);
  }
  return board;
}

export class App {
  readonly toasts = new Toasts(() => this.t("dismiss"));
  /** Answers questions about stored data. Its own round is never played. */
  readonly library = new Game(STORAGE_KEY, (notice) => {
    this.toasts.show({ text: this.words(`notice.${notice}`) });
  });
  readonly router = new Router(this);
  /** The shared leaderboard's address, if the site has one. */
  readonly leaderboard = readLeaderboardAddress();
  settings!: Settings;
  #leaderboard: string | false = false;

  constructor(
    /** The main round's board, which lives as long as the page. */
    readonly board: PegSolitaire,
    public t: Messages<"app">,
    /** The element's catalogue, which also has the goals and the engine's errors. */
    public words: Words,
  ) {
    this.changeSettings();
    void this.leaderboard.then((address = "") => {
      this.#leaderboard = address || false;
      this.#applySettings();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#applySettings();
    });
  }

  /** Starts from what is stored, so that another tab's choices are kept. */
  changeSettings(changes?: Partial<Settings>): void {
    this.settings = this.library.ask("settings", null);
    if (changes) this.settings = this.library.ask("settings", { ...this.settings, ...changes });
    this.#applySettings();
  }

  /** Moves to the language that the settings ask for. The screen on show is drawn again. */
  async followLanguage(): Promise<void> {
    const language = chooseLanguage(this.settings.language);
    if (language === this.t.language) return;
    const catalogues = [loadMessages("app", language), loadMessages("element", language)] as const;
    const loaded = await Promise.all(catalogues);
    // The player may have chosen again while these loaded.
    if (language !== chooseLanguage(this.settings.language)) return;
    [this.t, this.words] = loaded;
    this.#applySettings();
    await this.router.show();
  }

  /** The attributes that make a board follow the settings. */
  boardAttributes(): Record<string, string | boolean> {
    const { theme, sound, vibration, coach } = this.settings;
    return {
      theme,
      sound,
      vibration,
      coach,
      lang: this.t.language,
      leaderboard: this.#leaderboard,
    };
  }

  #applySettings(): void {
    const page = document.documentElement;
    page.dataset.theme = this.settings.theme;
    const colour = getComputedStyle(page).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
    for (const [name, value] of Object.entries(this.boardAttributes()))
      setAttribute(this.board, name, value);
  }
}
