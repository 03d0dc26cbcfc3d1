/** What a screen is, and what the app offers it. None of this needs the DOM. */

import type { VNode } from "preact";
import type { AppPort } from "../../element/port";
import type { Records } from "../../engine/records";
import type { NewRound, Settings, Snapshot } from "../../generated/types";
import type { Action } from "../../play/controller";
import type { AppWords } from "../../words/app";
import type { Installer } from "./install";
import type { Syncer } from "./syncer";

export interface App {
  readonly t: AppWords;
  readonly settings: Settings;
  /** Without changes, it reads the stored settings again. */
  changeSettings(changes?: Partial<Settings>): void;
  /** Loads the language that the settings ask for, and makes it `t`. */
  followLanguage(): Promise<void>;
  records(): Promise<Records>;
  /** The shared leaderboard's address, if the site has one and it can be found out. */
  readonly leaderboard: Promise<string | undefined>;
  /** The main board, which lives as long as the page. */
  readonly main: AppPort;
  /** The finished round that was cleared from the main board, until the player's next jump. */
  lastRound: Snapshot | undefined;
  /**
   * Another board that follows the settings. `attributes` replace the usual ones. A link's board
   * is in the page already, and may be in play.
   */
  createBoard(round?: NewRound, attributes?: Record<string, string | false>): Promise<AppPort>;
  /** The toast stays until the player dismisses it, or `until` aborts. */
  toast(toast: Toast, until?: AbortSignal): void;
  readonly router: Navigation;
  readonly installer: Installer;
  readonly safekeeping: {
    /** Asks the browser to keep the storage. */
    askBrowser(): Promise<void>;
    prepare(): Promise<void>;
    takeOffer(): Required<Toast> | undefined;
  };
  readonly sync: Syncer;
}

export interface Navigation {
  go(address: string): void;
  /** Moves on to an address, and leaves nothing for Back to return to. */
  replace(address: string): void;
  /** Goes back as the arrow does, or up to this address. */
  up(to?: string): void;
  /** Opens the screen on show afresh. */
  reopen(): void;
}

export interface Toast {
  text: string;
  action?: Action;
}

/** The four parts of the app. Each has a screen at `#/<place>`, and every other screen is in one. */
export type Place = "play" | "learn" | "solve" | "you";

/** All that a screen gets for one stay. Once `signal` has aborted, its functions do nothing. */
export interface Visit {
  readonly app: App;
  readonly t: AppWords;
  /** Only where the route needs `store.wasm`. Other screens wait for `app.records()`. */
  readonly records: Records;
  /** The parts of the address after its first. */
  readonly path: string[];
  /** Aborts when the player leaves. */
  readonly signal: AbortSignal;
  /** The player pressed a link or a button to get here, as opposed to Back, a reload or an address. */
  readonly wasChosen: boolean;
  /** Plain data that a screen finds again when the player comes back to it. */
  readonly kept: Record<string, unknown>;
  /** Makes `kept` outlast a reload too. */
  readonly keepForReload: () => void;
  /** Changes the address, without a new entry for Back and without opening another screen. */
  readonly setAddress: (address: string) => void;
  /** Draws the view again from the state. A state calls this after each change. */
  readonly redraw: () => void;
}

/** What the shell reads from a screen's state. */
export interface Screen {
  readonly title: string;
  /** A name that the player has given, which takes the title's place in the header. */
  readonly ownName?: string;
  /** A `page`, the default, scrolls. A `board` fills the window. `main board` adds to the header. */
  readonly layout?: "page" | "board" | "main board";
  /** It is one of the four places itself, so a phone shows the tab bar. */
  readonly isPlace?: boolean;
  /** Where the header's arrow leads if no screen led here. By default, that is the screen's place. */
  readonly parent?: string;
  /** Runs once the view is in the page. */
  onShown?(): void;
  /**
   * Every screen is redrawn twice a minute, when another tab stores a result, and when this tab is
   * back in view. This runs first, for a state that keeps a copy of the date or of the records.
   */
  refresh?(isBackInView: boolean): void;
}

/** The base of a state that is a class. Its fields can use these as they are initialised. */
export class State {
  readonly app: App;
  readonly t: AppWords;
  readonly records: Records;

  constructor(readonly visit: Visit) {
    this.app = visit.app;
    this.t = visit.t;
    this.records = visit.records;
  }
}

export interface OpenScreen {
  state: Screen;
  view: () => VNode | null;
  styles?: string;
  place?: Place;
}

export const parentOf = ({ state, place }: OpenScreen): string =>
  state.parent ?? (place && !state.isPlace ? `#/${place}` : "#/");

/** Resolves to nothing if the rest of the address means nothing to the screen. */
export type Opener = (visit: Visit) => Promise<OpenScreen | undefined>;

/** Joins a state to its view. */
export const defineScreen =
  <S extends Screen>(
    open: (visit: Visit) => S | undefined | Promise<S | undefined>,
    View: (props: { state: S }) => VNode | null,
    styles?: string,
  ): Opener =>
  async (visit) => {
    const state = await open(visit);
    return state && { state, styles, view: () => <View state={state} /> };
  };

/** A screen throws this to say why it has nothing to show, and what the player can do instead. */
export class Unavailable extends Error {
  constructor(
    reason: string,
    readonly screen: Partial<Screen> & { actions?: (Action | Link)[] } = {},
  ) {
    super(reason);
  }
}

export type Link = Omit<Action, "run"> & { href: string; run?: undefined };
