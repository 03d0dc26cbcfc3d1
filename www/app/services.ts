/** What the app offers its screens. Each screen names the part that it needs. */

import type { PegSolitaireElement } from "../element/api";
import type { Records } from "../engine/records";
import type { Settings } from "../generated/types";
import type { Messages, Words } from "../words/messages";
import type { Toast } from "./toasts";

export interface Services {
  readonly t: Messages<"app" | "screens">;
  readonly words: Words;
  /** It loads when first asked for. */
  records(): Promise<Records>;
  readonly settings: Settings;
  /** Until then, `t` has only the words of the header and the toasts. */
  loadScreenWords(): Promise<void>;
  /** Without changes, it takes up what is stored. */
  changeSettings(changes?: Partial<Settings>): void;
  /** Moves to the language that the settings ask for. The screen on show is drawn again. */
  followLanguage(): Promise<void>;
  /** The shared leaderboard's address, if the site has one and it can be found out. */
  readonly leaderboard: Promise<string | undefined>;
  /** It lives as long as the page. */
  readonly mainBoard: PegSolitaireElement;
  /** Another board that follows the settings, and saves beside the main round. It opens nothing. */
  createBoard(controls?: string): PegSolitaireElement;
  /** Returns a function that takes the toast away. */
  toast(toast: Toast): () => void;
  readonly router: Navigation;
}

export interface Navigation {
  /** Draws the screen again. */
  show(): Promise<void>;
  /** Moves on to an address, and leaves nothing for Back to return to. */
  replace(address: string): void;
  /** Goes up, as the arrow does, or to this address above. */
  up(to?: string): void;
}

export type Service = keyof Services;
export type Needs<Name extends Service = never> = Pick<Services, "t" | "words" | Name>;

export interface Visit<Name extends Service = never> {
  app: Needs<Name>;
  /** The parts of the address after the screen's name. */
  path: string[];
  /** Aborts when the player leaves. */
  signal: AbortSignal;
  /** The player pressed something to get here, and did not come back, reload or open an address. */
  wasChosen: boolean;
  /** Plain data that a screen finds again when the player comes back to it. */
  kept: Record<string, unknown>;
}

export interface Screen {
  title: string;
  content: Node;
  /** The content is a board that takes the whole screen, not a page that scrolls. */
  fills?: boolean;
  /** Where the arrow leads. The menu by default. */
  parent?: string;
  /** Many screens lead here, so the arrow goes to the one that did, if any. */
  returns?: boolean;
  /** Runs once the content is in the page. */
  onShown?: () => void;
}
