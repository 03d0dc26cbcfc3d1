/** What the app adds around the main board. It loads once that can be played. */

import { portOf } from "../../element/port";
import type { Snapshot } from "../../generated/types";
import { type Note, playedRound } from "../../play/round-context";
import { fill, h } from "../../ui/dom";
import { localDate, today } from "../../words/dates";
import { keptName } from "../puzzles/board-path";
import type { Needs } from "../services";
import { onStale } from "../stale";
import { nextStep } from "./next-step";
import { shortcuts } from "./shortcuts";

type App = Needs<"loadScreenWords" | "mainBoard" | "records" | "settings" | "changeSettings">;

/** `last` is the ended round that has made way for a fresh board. Resolves to what redraws it all. */
export async function furnish(app: App, last?: Snapshot): Promise<() => void> {
  const [port] = await Promise.all([portOf(app.mainBoard), app.loadScreenWords()]);
  const showShortcuts = shortcuts(app);
  let endedOn: string | undefined;

  const answer = (): void => app.changeSettings({ tutorialAnswered: true });
  const learn = (): void => {
    answer();
    location.hash = "#/learn/tutorial";
  };
  const greeting = (): Note | undefined => {
    const { t, words, settings } = app;
    if (last) {
      const round = { ...playedRound(last), elapsedMs: last.state.elapsedMs };
      const text = t("home.last", { count: last.state.pegs.length });
      const review = { label: words("tool.review"), run: () => port.review(round) };
      return { text, actions: [review], quiet: true };
    }
    if (settings.tutorialAnswered) return undefined;
    const text = `${t("tutorial.offer")} ${words("tip.start")}`;
    return { text, actions: [{ label: t("tutorial.start"), run: learn }], quiet: true };
  };
  const comment = (snapshot: Snapshot): Note | undefined => {
    endedOn = snapshot.ending ? (endedOn ?? today()) : undefined;
    if (snapshot.state.history.length === 0) return greeting();
    last = undefined;
    if (!app.settings.tutorialAnswered) answer();
    return nextStep(app, port, snapshot);
  };
  const showKeptName = async (): Promise<void> => {
    const name = keptName((await app.records()).ask("shelf", null).boards, port.snapshot.setup);
    const title = document.querySelector("body:has(#play:not([hidden])) h1");
    if (name && title) fill(title, h("span", { class: "own-name" }, name));
  };
  const show = (): void => {
    // A tab that was left open, or restored, is on a new visit by the next day.
    if (endedOn && endedOn < today()) {
      last = port.snapshot;
      app.mainBoard.restart();
    }
    port.annotate(comment);
    showShortcuts();
    // The usual title stands if the store cannot be had.
    if (port.snapshot.setup.holes) showKeptName().catch(console.warn);
  };

  const { result } = port.snapshot;
  if (result) {
    const row = (await app.records()).ask("round", result);
    if (row && row.finishedAt < Date.now() && port.snapshot.ending)
      endedOn = localDate(new Date(row.finishedAt));
  }
  document.addEventListener("visibilitychange", () => document.hidden || show());
  // Whoever has finished a puzzle is no longer new to the game.
  document.addEventListener("peg-end", () => app.settings.tutorialAnswered || answer());
  onStale(showShortcuts);
  show();
  return show;
}
