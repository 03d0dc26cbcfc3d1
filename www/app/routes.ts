/** The app's screens, by the first part of the address after `#/`. Each loads when first shown. */

import type { Screen, Service, Visit } from "./services";

/** A screen may find that the rest of the address means nothing to it. */
type Make = (visit: Visit<Service>) => Screen | undefined | Promise<Screen | undefined>;
type Load = () => Promise<{ default: Make }>;

export const ROUTES = new Map<string, Load>([
  ["boards", () => import("./puzzles/boards")],
  ["daily", () => import("./puzzles/daily")],
  ["draw", () => import("./puzzles/draw")],
  ["editor", () => import("./puzzles/editor")],
  ["fewest", () => import("./puzzles/fewest")],
  ["learn", () => import("./learn/screen")],
  ["menu", () => import("./screens/menu")],
  ["progress", () => import("./progress/screen")],
  ["puzzles", () => import("./puzzles/puzzles")],
  ["review", () => import("./screens/review")],
  ["round", () => import("./puzzles/round")],
  ["s", () => import("./puzzles/link")],
  ["scores", () => import("./screens/scores")],
  ["settings", () => import("./screens/settings")],
  ["share", () => import("./puzzles/share")],
  ["train", () => import("./screens/train")],
  ["watch", () => import("./screens/watch")],
]);
