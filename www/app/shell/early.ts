/** Runs inline, before the first paint and whatever becomes of the other scripts. */

import "./early-theme";
import { fetchEarly } from "../../engine/early-fetch";
import { appAddress } from "./address";
import { showStandIn } from "./early-stand-in";
import { holdBack } from "./held-back";
import { appLanguage } from "./language";
import { peekSettings } from "./stored";
import { setWaiting } from "./waiting";

/** By language: the app's name, that it is loading, that it has failed to, and to try again. */
declare const START_TEXTS: Record<string, string[]>;

/** From `routes.ts`: each route's pattern, its `board` and its `round`, and the wasm that it needs. */
declare const ROUTES: [at: string, board: boolean, round: boolean, preload: string[]][];
/** The path of each wasm module, and of each catalogue as `en/app.json`. */
declare const PATHS: Record<string, string>;
/** The script and the catalogues that every screen but the main board's needs before it shows. */
declare const LAZY_SCRIPT: string;
declare const SCREEN_WORDS: string[];

const GIVE_UP_MS = 30_000;

const language = appLanguage(peekSettings().language);
const [name = "", loading = "", failed = "", again] = START_TEXTS[language] ?? [];

document.documentElement.lang = language;
const [, opensBoard = false, opensRound = false, preload = []] =
  ROUTES.find(([at]) => new RegExp(at).test(appAddress().slice(2))) ?? [];

/** Asks at once for what the scripts would ask for one round trip after another. */
function fetchAll(files: string[]): void {
  for (const file of files) fetchEarly((PATHS[file] ?? PATHS[`${language}/${file}`]) as string);
}

function fetchScreen(): void {
  fetchAll([...SCREEN_WORDS.filter((it) => it !== "element.json"), ...preload]);
  const link = { rel: "modulepreload", href: LAZY_SCRIPT };
  document.head.append(Object.assign(document.createElement("link"), link));
}

// From the offline copy, the whole screen comes about as soon as its board would.
const isBoardFirst = opensRound && !navigator.serviceWorker?.controller;
fetchAll(["game.wasm", "element.json"]);
if (isBoardFirst) {
  fetchAll(["opening.wasm"]);
  holdBack(fetchScreen);
} else if (appAddress() !== "#/") fetchScreen();
showStandIn(name, loading, opensBoard || isBoardFirst);

function reportFailure(): void {
  // The header shows that the app has started. Until then, a board reports its own failures.
  if (document.querySelector("h1, main:not([inert]) peg-solitaire")) return;
  const retry = document.createElement("button");
  Object.assign(retry, { className: "chip primary", textContent: again });
  retry.onclick = () => location.reload();
  setWaiting(failed);
  document.querySelector("#waiting")?.append(retry);
}

addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && reportFailure(),
  true,
);
addEventListener("unhandledrejection", reportFailure);
setTimeout(reportFailure, GIVE_UP_MS);
