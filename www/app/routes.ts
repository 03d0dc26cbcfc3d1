/** Every address of the app. The router and the build both read this table. */

import { APP_CATALOGUES } from "../words/app";
import { boards } from "./screens/boards/view";
import { daily } from "./screens/daily/view";
import { draw } from "./screens/draw/view";
import { editor, solve } from "./screens/editor/view";
import { home } from "./screens/home/view";
import { learn } from "./screens/learn/view";
import { lobby } from "./screens/lobby/view";
import * as play from "./screens/play/view";
import { problems } from "./screens/problems/view";
import { chapter, puzzles } from "./screens/puzzles/view";
import { review, watch } from "./screens/review/view";
import { settings } from "./screens/settings/view";
import { share } from "./screens/share/view";
import { start } from "./screens/start/view";
import { steps } from "./screens/steps/view";
import { invitation } from "./screens/sync/server";
import { sync } from "./screens/sync/view";
import { train } from "./screens/train/view";
import { why } from "./screens/why/view";
import { dailyRanking, you } from "./screens/you/view";
import type { Opener, Place } from "./shell/screen";

export interface Route {
  /** Matches the address after `#/`. The first route that matches is taken. */
  at: RegExp;
  open: Opener;
  /** The place that the navigation marks. It is Play unless the route says otherwise. */
  place?: Place;
  /** It shows a board, so the page shows the bare wood while it loads. */
  board?: boolean;
  /** The engine knows its round from the address, so a first visit plays that while it loads. */
  round?: boolean;
  /** The wasm that loads before it opens, both by default. A page opened here preloads it. */
  needs?: string[];
}

const CATALOG = ["catalog.wasm"];
const STORE = ["store.wasm"];

export const ROUTES: Route[] = [
  { at: /^$/, open: home, board: true, needs: [] },
  { at: /^(play$|menu(\/|$))/, open: lobby, needs: [] },
  { at: /^daily\/[^/]+$/, open: play.daily, board: true, round: true, needs: CATALOG },
  { at: /^daily\//, open: daily },
  { at: /^daily$/, open: daily, round: true },
  { at: /^puzzles$/, open: puzzles },
  { at: /^puzzles\//, open: play.puzzle, board: true, round: true, needs: CATALOG },
  { at: /^chapters\//, open: chapter },
  { at: /^fewest(\/|$)/, open: play.fewest },
  { at: /^s(\/|$)/, open: play.link, board: true, round: true, needs: CATALOG },
  { at: /^round(\/|$)/, open: play.round, needs: [] },
  { at: /^train(\/mistake(\/|$)|$)/, open: train, place: "learn", board: true },
  { at: /^solve\/line\//, open: steps, place: "solve", board: true, needs: CATALOG },
  { at: /^solve\/why\//, open: why, place: "solve", needs: CATALOG },
  { at: /^solve(\/|$)/, open: solve, place: "solve" },
  { at: /^boards$/, open: boards },
  { at: /^boards\/[^/]+\/problems$/, open: problems },
  { at: /^boards\//, open: start },
  { at: /^draw(\/|$)/, open: draw },
  { at: /^editor(\/|$)/, open: editor },
  { at: /^share(\/|$)/, open: share },
  { at: /^learn(\/|$)/, open: learn, place: "learn", needs: STORE },
  { at: /^(you$|progress(\/|$))/, open: you("progress"), place: "you" },
  { at: /^scores\/daily(\/|$)/, open: dailyRanking },
  { at: /^scores\/everyone(\/|$)/, open: you("everyone"), place: "you" },
  { at: /^scores(\/device(\/|$)|$)/, open: you("device"), place: "you" },
  { at: /^review(\/|$)/, open: review, place: "you", needs: STORE },
  { at: /^watch(\/|$)/, open: watch, place: "you" },
  { at: /^settings(\/|$)/, open: settings, place: "you", needs: STORE },
  { at: /^sync\//, open: invitation, place: "you", needs: [] },
  { at: /^sync$/, open: sync, place: "you", needs: STORE },
];

/** Every address but the main board's also preloads these catalogues. */
export const SCREEN_WORDS = APP_CATALOGUES.map((name) => `${name}.json`);

export const needsOf = (route: Route): string[] => route.needs ?? [...CATALOG, ...STORE];
