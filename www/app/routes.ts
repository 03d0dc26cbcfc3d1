/** The app's screens, by the first part of the address after `#/`. Each loads when first shown. */

import type { App } from "./app";
import { LEARN_ROUTES } from "./learn/routes";
import { PUZZLES_ROUTES } from "./puzzles/routes";

export interface Screen {
  title: string;
  content: Node;
  /** The content is a board that takes the whole screen, not a page that scrolls. */
  fills?: boolean;
  /** Where Back leads when the screen was opened directly. The menu by default. */
  parent?: string;
  /** Runs once the content is in the page. */
  onShown?: () => void;
}

export interface Visit {
  app: App;
  /** The parts of the address after the screen's name. */
  path: string[];
  /** Aborts when the player leaves. */
  signal: AbortSignal;
}

export type ScreenMaker = (visit: Visit) => Screen | Promise<Screen>;

export type Route = [name: string, load: () => Promise<{ default: ScreenMaker }>];

/** A row of the menu. */
export interface MenuEntry {
  href: string;
  icon: string;
  title: string;
  about: string;
}

export const ROUTES = new Map<Route[0], Route[1]>([
  ...LEARN_ROUTES,
  ...PUZZLES_ROUTES,
  ["menu", () => import("./screens/menu")],
  ["review", () => import("./screens/review")],
  ["scores", () => import("./screens/scores")],
  ["settings", () => import("./screens/settings")],
  ["watch", () => import("./screens/watch")],
]);
