/** Every address of the app. The router, the menu and the build all read this table. */

import { PLAY } from "../ui/icons";
import * as icons from "../widgets/icons";
import { APP_CATALOGUES } from "../words/app";
import { boards } from "./screens/boards/view";
import { daily } from "./screens/daily/view";
import { draw } from "./screens/draw/view";
import { editor, solve } from "./screens/editor/view";
import { home } from "./screens/home/view";
import { learn } from "./screens/learn/view";
import { menu } from "./screens/menu/view";
import * as play from "./screens/play/view";
import { problems } from "./screens/problems/view";
import { progress } from "./screens/progress/view";
import { chapter, puzzles } from "./screens/puzzles/view";
import { review, watch } from "./screens/review/view";
import { scores } from "./screens/scores/view";
import { settings } from "./screens/settings/view";
import { share } from "./screens/share/view";
import { start } from "./screens/start/view";
import { steps } from "./screens/steps/view";
import { sync } from "./screens/sync/view";
import { train } from "./screens/train/view";
import { why } from "./screens/why/view";
import type { MenuEntry, Opener } from "./shell/screen";

export interface Route {
  /** Matches the address after `#/`. The first route that matches is taken. */
  at: RegExp;
  open: Opener;
  menu?: MenuEntry;
  /** It shows a board, so the page shows the bare wood while it loads. */
  board?: boolean;
  /** The engine knows its round from the address, so a first visit plays that while it loads. */
  round?: boolean;
  /** The wasm that loads before it opens, both by default. A page opened here preloads it. */
  needs?: string[];
}

const entry = (group: MenuEntry["group"], path: string, icon: string, label = path): MenuEntry => ({
  group,
  href: `#/${path}`,
  icon,
  label,
});

const own = (path: string, icon: string): MenuEntry => entry("own", path, icon, `menu.${path}`);
const TUTORIAL = entry("learn", "learn/tutorial", PLAY, "lesson.tutorial");
const LESSONS = entry("learn", "learn", icons.CAP, "menu.lessons");
const CATALOG = ["catalog.wasm"];
const STORE = ["store.wasm"];

export const ROUTES: Route[] = [
  { at: /^$/, open: home, board: true, needs: [] },
  { at: /^daily\/[^/]+$/, open: play.daily, board: true, round: true, needs: CATALOG },
  { at: /^daily\//, open: daily },
  { at: /^daily$/, open: daily, round: true, menu: entry("play", "daily", icons.CALENDAR) },
  { at: /^puzzles$/, open: puzzles, menu: entry("play", "puzzles", icons.STAIRS) },
  { at: /^puzzles\//, open: play.puzzle, board: true, round: true, needs: CATALOG },
  { at: /^chapters\//, open: chapter },
  { at: /^fewest(\/|$)/, open: play.fewest, menu: entry("play", "fewest", icons.STAR) },
  { at: /^s(\/|$)/, open: play.link, board: true, round: true, needs: CATALOG },
  { at: /^round(\/|$)/, open: play.round, needs: [] },
  { at: /^train(\/mistake(\/|$)|$)/, open: train, board: true },
  { at: /^solve\/line\//, open: steps, board: true, needs: CATALOG },
  { at: /^solve\/why\//, open: why, needs: CATALOG },
  { at: /^solve(\/|$)/, open: solve, menu: entry("make", "solve", icons.ROUTE) },
  { at: /^boards$/, open: boards, menu: entry("make", "boards", icons.SHAPES) },
  { at: /^boards\/[^/]+\/problems$/, open: problems },
  { at: /^boards\//, open: start },
  { at: /^draw(\/|$)/, open: draw },
  { at: /^editor(\/|$)/, open: editor, menu: entry("make", "editor", icons.PENCIL) },
  { at: /^share(\/|$)/, open: share, menu: entry("make", "share", icons.SHARE) },
  { at: /^learn\//, open: learn, needs: STORE, menu: TUTORIAL },
  { at: /^learn$/, open: learn, needs: STORE, menu: LESSONS },
  { at: /^progress(\/|$)/, open: progress, menu: own("progress", icons.RISING) },
  { at: /^scores(\/|$)/, open: scores, menu: own("scores", icons.TROPHY) },
  { at: /^review(\/|$)/, open: review, needs: STORE },
  { at: /^watch(\/|$)/, open: watch },
  { at: /^settings(\/|$)/, open: settings, needs: STORE, menu: own("settings", icons.SLIDERS) },
  { at: /^sync(\/|$)/, open: sync, needs: STORE },
  { at: /^menu(\/|$)/, open: menu, needs: [] },
];

/** Every address but the main board's also preloads these catalogues. */
export const SCREEN_WORDS = APP_CATALOGUES.map((name) => `${name}.json`);

export const needsOf = (route: Route): string[] => route.needs ?? [...CATALOG, ...STORE];

export const MENU = ROUTES.flatMap(({ menu }) => menu ?? []);
