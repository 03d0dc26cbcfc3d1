/** Replacing the main round from another screen. */

import { tableOf } from "../../element/peg-solitaire";
import { isLongRound, restartQuestion } from "../../element/toolbar";
import type { Command } from "../../generated/types";
import { h } from "../../ui/dom";
import type { App } from "../app";
import type { Context } from "./context";

function askToGiveUp({ app, t, signal }: Context): Promise<boolean> {
  const title = t("replace.question");
  const answer = (restart: boolean): void => dialog.close(restart ? "yes" : "");
  const dialog = h(
    "dialog",
    { class: "question", "aria-label": title },
    h("h2", {}, title),
    ...restartQuestion(app.words, app.board.state, t("replace.confirm"), answer),
  );
  document.body.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", () => answer(false));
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

export async function replaceMainRound(context: Context, ...commands: Command[]): Promise<void> {
  const { app } = context;
  if (!isLongRound(app.board.state) || (await askToGiveUp(context)))
    await sendAndReturn(app, ...commands);
}
