/** `#/train` deals endless puzzles. `#/train/mistake` starts on the latest round's own. */

import { portOf } from "../../element/port";
import type { Records } from "../../engine/records";
import type { Task } from "../../generated/types";
import { study } from "../../play/study";
import { TrainingController, type Unfinished } from "../../play/training";
import { h } from "../../ui/dom";
import { trainingTop } from "../../views/training-top";
import { loadMessages } from "../../words/messages";
import { boardIds, boardName } from "../boards";
import { keepForReload, replaceAddress } from "../history";
import type { Screen, Visit } from "../services";

/** Where no mistake is proved, or the coach cannot be had, a puzzle takes its place. */
async function latestMistake(records: Records, signal: AbortSignal): Promise<Task | null> {
  const id = records.ask("history", null)[0]?.id ?? "";
  await study(records, signal, ({ next }) => next?.id === id).catch(() => undefined);
  return signal.aborted ? null : records.ask("drill", id);
}

export default async function train({
  app,
  path: [first],
  signal,
  kept,
}: Visit<"records" | "settings">): Promise<Screen | undefined> {
  if (first && first !== "mistake") return undefined;
  const { theme, sound, vibration, coordinates } = app.settings;
  const lang = app.t.language;
  // With no storage key and no leaderboard, its rounds stay out of the scores.
  const controls = "status undo";
  const board = h("peg-solitaire", { theme, sound, vibration, coordinates, lang, controls });
  const [t, records, port, ids] = await Promise.all([
    loadMessages(["train", "coach"], lang),
    app.records(),
    portOf(board),
    boardIds(),
  ]);
  const drill = first ? await latestMistake(records, signal) : null;
  if (signal.aborted) return undefined;
  replaceAddress("#/train");
  const left = kept.unfinished as Unfinished | undefined;
  const training = new TrainingController(port.round, t, records, signal, left?.task ?? drill);
  if (left) training.resume(left);
  training.subscribe(() => {
    const { unfinished } = training;
    if (signal.aborted || JSON.stringify(unfinished) === JSON.stringify(kept.unfinished)) return;
    kept.unfinished = unfinished;
    keepForReload(kept);
  });
  const boards = ids.map((id): [string, string] => [id, boardName(app.t, id)]);
  port.present(
    training,
    trainingTop(app.t("scores.board"), boards, (id) => training.chooseBoard(id)),
  );
  return { title: app.t("menu.train"), content: board, fills: true, parent: "#/", returns: true };
}
