/** The words under a training board, and in its banner. */

import { ends } from "../board/picture";
import type { Snapshot } from "../generated/types";
import type { Messages } from "../words/messages";
import { reasonText } from "../words/reasons";
import { goalText } from "../words/round";
import type { Miss, Work } from "./training-work";

export type TrainingWords = Messages<"element" | "train" | "coach">;

function missText(t: TrainingWords, { verdict, told }: Miss, snapshot: Snapshot): string {
  if (verdict.code === "tooLong") return t("miss.long", { count: verdict.moves });
  return told ? `${t("miss.lost")} ${reasonText(t, told, snapshot)}` : t("miss.lost");
}

/** While the rating is `provisional` it only picks the puzzles, and nothing is said of it. */
export function resultText(t: TrainingWords, work: Work, provisional: boolean): string {
  const { result, retried, solved, task } = work;
  const isSilent = task.kind === "drill" ? retried : provisional;
  if (isSilent) return t(solved ? "result.solved" : "result.missed");
  if (retried || !result) return t("result.retry");
  if (result.code === "unrated") return t("result.helped");
  if (result.code !== "rated") return t(`drill.${result.code}`, result);
  const change = `${result.change < 0 ? "−" : "+"}${Math.abs(result.change)}`;
  return t("result.rated", { rating: String(result.rating), change });
}

export function remarkOn(t: TrainingWords, snapshot: Snapshot, work: Work): string {
  const { task, miss, solved, hints, next } = work;
  const { history, legal, status } = snapshot.state;
  if (miss) return missText(t, miss, snapshot);
  if (solved) return status === "playing" ? t("solved.jump") : "";
  if (next && hints > 0) {
    const { from, to } = ends(next);
    return hints > 1 ? t("hint.jump", { from, to }) : t("hint.peg", { hole: from });
  }
  const about = {
    finish: t("tip.start"),
    jump: t("about.jump", { count: task.keeping.length, choices: legal.length }),
    sweep: t("about.sweep"),
    drill: `${goalText(t, snapshot)}\n${t("about.drill")} ${task.unexplained ? t("about.unexplained") : ""}`,
  }[task.kind];
  return history.length > 0 ? "" : about.trim();
}
