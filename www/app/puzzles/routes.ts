import type { Route } from "../routes";

export const PUZZLES_ROUTES: Route[] = [
  ["boards", () => import("./boards")],
  ["puzzles", () => import("./puzzles")],
  ["daily", () => import("./daily")],
  ["editor", () => import("./editor")],
  ["share", () => import("./share")],
  ["s", () => import("./link")],
];
