/** Runs inline, before the first paint and whatever becomes of the other scripts. */

import "./early-theme";
import { preload } from "./early-preloads";
import { showStandIn } from "./early-stand-in";
import { appLanguage } from "./language";
import { peekSettings } from "./stored";
import { setWaiting } from "./waiting";

/** By language: the app's name, that it is loading, that it has failed to, and to try again. */
declare const START_TEXTS: Record<string, string[]>;

const GIVE_UP_MS = 30_000;

const language = appLanguage(peekSettings().language);
const [name = "", loading = "", failed = "", again] = START_TEXTS[language] ?? [];

document.documentElement.lang = language;
preload(language);
showStandIn(name, loading);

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
