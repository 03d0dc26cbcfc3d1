/** The first load: the main board or a link's, with the player's settings. The rest follows it. */

import { defineElement } from "../../element/define";
import { appHooks, portOf } from "../../element/port";
import { lazyModule } from "../../engine/download";
import { watchEarlyFetches } from "../../engine/early-fetch";
import "../../generated/app-assets";
import { button, fill, h } from "../../ui/dom";
import { guardAgainstDoubleTaps } from "../../ui/double-tap";
import { loadAppWords } from "../../words/app";
import { loadFault } from "../../words/errors";
import { appAddress } from "./address";
import type { FirstLoad } from "./app";
import { findFirstRound, openFirstBoard } from "./first-board";
import { heldBack } from "./held-back";
import { Installer } from "./install";
import { appLanguage } from "./language";
import { Preferences } from "./preferences";
import { elementStyles, handOver, standIn } from "./stand-in";
import { peekSettings, STORAGE_KEY } from "./stored";
import { setWaiting } from "./waiting";

const loadLazy = lazyModule(() => import("./lazy"));

/** If the rest of the app does not load, the board still plays, under a line that says so. */
async function startShell(firstLoad: Omit<FirstLoad, "t">): Promise<void> {
  const language = appLanguage(firstLoad.preferences.settings.language);
  const toasts = document.querySelector(".toasts") as Element;
  fill(toasts);
  const loadScreens = async (): ReturnType<typeof loadLazy> => {
    const lazy = await loadLazy();
    // Were the router to meet a failure here, its message would take the place of the link's board.
    if (firstLoad.firstBoard) await lazy.loadNeeds(appAddress());
    return lazy;
  };
  const [loading] = await Promise.allSettled([
    Promise.all([loadScreens(), loadAppWords(language)]),
  ]);
  if (loading.status === "rejected") {
    const { t } = firstLoad.main.round.options;
    const text = h("p", {}, t("load.menuFailed", { cause: loadFault(t, loading.reason) }));
    const retry = { class: "chip primary", onclick: () => void startShell(firstLoad) };
    fill(toasts, h("div", { class: "toast" }, text, button(retry, t("load.retry"))));
    return standIn()?.remove();
  }
  const [{ Shell, goOffline }, t] = loading.value;
  const app = new Shell({ ...firstLoad, t });
  await app.start();
  standIn()?.remove();
  await goOffline(app);
}

async function start(): Promise<void> {
  defineElement(elementStyles(), loadLazy);
  guardAgainstDoubleTaps("body");
  appHooks.ownsKeys = true;
  appHooks.resumesAnyStart = true;
  appHooks.lessonAddress = (id) => `#/learn/${id}`;
  const installer = new Installer();
  const { language, theme, look } = peekSettings();
  const lang = appLanguage(language);
  const board = h("peg-solitaire", { "storage-key": STORAGE_KEY, lang, theme, look });
  document.querySelector("#play")?.append(board);
  // The board reports its own failure.
  board.addEventListener("peg-error", () => standIn()?.remove());
  setWaiting(false);

  const fetchRest = heldBack();
  // Its module is the smaller, so the round is worked out while the engine is still on its way.
  const firstRound = fetchRest && findFirstRound();
  const main = await portOf(board);
  const preferences = new Preferences(board);
  // Whoever has made a jump here, or finished a puzzle, is no longer new to the game.
  const answerTutorial = (): unknown =>
    preferences.settings.tutorialAnswered || preferences.change({ tutorialAnswered: true });
  board.addEventListener("peg-jump", answerTutorial);
  document.addEventListener("peg-end", answerTutorial);

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const lastRound = main.round.makeWay(arrival?.type === "navigate");
  if (appAddress() === "#/") handOver(main);
  const round = await firstRound;
  const firstBoard = round ? await openFirstBoard(round, preferences) : undefined;
  fetchRest?.();
  watchEarlyFetches();
  await startShell({ main, firstBoard, preferences, installer, lastRound });
}

void start();
