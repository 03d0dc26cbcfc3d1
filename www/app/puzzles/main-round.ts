/** Replacing the main round from another screen. */

import { tableOf } from "../../element/peg-solitaire";
import { isLongRound } from "../../element/toolbar";
import type { Command } from "../../generated/types";
import { button, h } from "../../ui/dom";
import type { App } from "../app";

function askToGiveUp({ words }: App, count: number, signal: AbortSignal): Promise<boolean> {
  const answer = (value: string) => (): void => {
    dialog.close(value);
  };
  const dialog = h(
    "dialog",
    { class: "question", "aria-label": words("restart.question") },
    h("h2", {}, words("restart.question")),
    h("p", {}, words("restart.cost", { count })),
    h(
      "div",
      { class: "actions" },
      button({ class: "chip", onclick: answer("") }, words("restart.keep")),
      button({ class: "chip primary", onclick: answer("yes") }, words("tool.restart")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", answer(""));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

export async function sendAndReturn(app: App, ...commands: Command[]): Promise<void> {
  const table = await tableOf(app.board);
  for (const command of commands) table.send(command);
  location.hash = "#/";
}

export async function replaceMainRound(
  { app, signal }: { app: App; signal: AbortSignal },
  ...commands: Command[]
): Promise<void> {
  const { state } = app.board;
  if (!isLongRound(state) || (await askToGiveUp(app, state.history.length, signal)))
    await sendAndReturn(app, ...commands);
}
