/** Starts the app: the board first, and everything else around it. */

import { defineElement } from "../element/define";
import { appHooks, portOf } from "../element/port";
import "../generated/app-assets";
import { h } from "../ui/dom";
import { guardAgainstDoubleTaps } from "../ui/double-tap";
import { loadMessages, type Messages } from "../words/messages";
import { App } from "./app";
import { addressOf } from "./history";
import { askToKeepStorage } from "./install";
import { appLanguage } from "./language";
import { goOffline } from "./offline";
import { elementStyles, handOver, standIn } from "./stand-in";
import { peekSettings, STORAGE_KEY } from "./stored";
import { setWaiting } from "./waiting";

/** `early.ts` hears of the error, and offers another try. */
function giveUp(error: unknown): never {
  setWaiting("");
  throw error;
}

async function start(): Promise<void> {
  defineElement(elementStyles());
  guardAgainstDoubleTaps(document.body);
  appHooks.ownsKeys = true;
  appHooks.lessonAddress = (id) => `#/learn/${id}`;
  const { language: chosen, theme } = peekSettings();
  const language = appLanguage(chosen);
  const board = h("peg-solitaire", { "storage-key": STORAGE_KEY, lang: language, theme });
  document.querySelector("#play")?.append(board);
  // The board reports its own failure.
  board.addEventListener("peg-error", () => standIn()?.remove());
  setWaiting(false);

  const words = (): Promise<Messages<"app" | "element">> =>
    loadMessages(["app", "element"], language);
  const early = words().catch(() => undefined);
  const port = await portOf(board);
  const { snapshot } = port;
  // A reload is the same visit, and Undo still works after it.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last =
    snapshot.ending && snapshot.lastJump && arrival?.type === "navigate" ? snapshot : undefined;
  if (last) board.restart();
  if (addressOf(location.href) === "#/") handOver(port);
  const t = (await early) ?? (await words().catch(giveUp));
  const app = new App(board, t);
  appHooks.cover = (close) => app.router.cover(close);
  await app.router.show();
  standIn()?.remove();
  document.addEventListener("peg-end", askToKeepStorage, { once: true });
  import("./home")
    .then(async ({ furnish }) => (app.router.onGame = await furnish(app, last)))
    // The game and its menu work without.
    .catch(console.warn);
  await goOffline(app);
}

void start();
