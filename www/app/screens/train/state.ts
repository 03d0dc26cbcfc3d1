/** `#/train` deals endless puzzles. `#/train/mistake/<id>` starts with the drill of that round. */

import type { AppPort } from "../../../element/port";
import type { Records } from "../../../engine/records";
import type { Task } from "../../../generated/types";
import { study } from "../../../play/study";
import { TrainingController } from "../../../play/training";
import { loadMessages } from "../../../words/messages";
import { type Screen, Unavailable, type Visit } from "../../shell/screen";
import { decodeId } from "../../widgets/links";

export interface Training extends Screen {
  visit: Visit;
  board: AppPort;
  controller: TrainingController;
}

/** Where no mistake is proved, there is no drill. */
async function drillOf(records: Records, id: string, signal: AbortSignal): Promise<Task | null> {
  const endOf = (round = ""): number => records.ask("round", round)?.finishedAt ?? NaN;
  // The coach studies the latest rounds first, and can stop once it has done this round.
  await study(records, signal, ({ next }) => endOf(next?.id) >= endOf(id));
  return signal.aborted ? null : records.ask("drill", id);
}

export async function openTraining(visit: Visit): Promise<Training | undefined> {
  const { app, records, path, signal } = visit;
  const [t, board] = await Promise.all([
    loadMessages(["element", "train", "coach"], app.t.language),
    // With no storage key and no leaderboard, its rounds stay out of the scores.
    app.createBoard(undefined, {
      controls: "status undo",
      "storage-key": false,
      leaderboard: false,
      coach: false,
    }),
  ]);
  const id = path[0] && (decodeId(path[1]) || records.ask("history", { count: 1 })[0]?.id);
  const drill = id ? await drillOf(records, id, signal) : null;
  if (signal.aborted) return undefined;
  if (id && !drill) {
    const title = app.t("menu.train");
    const actions = [{ label: title, href: "#/train", primary: true }];
    throw new Unavailable(t("drill.none"), { title, actions });
  }
  visit.setAddress("#/train");
  const controller = new TrainingController(board.round, t, records, signal, drill);
  return {
    title: app.t("menu.train"),
    layout: "board",
    visit,
    board,
    controller,
  };
}
