/** Says what a finished round means on this device: a first perfect game, a best, or a rank. */

import type { Store } from "../engine/game";
import { openRecords } from "../engine/records";
import type { Snapshot, Standing } from "../generated/types";
import { loadMessages, type Messages, type Words } from "../words/messages";
import type { RoundController } from "./round";
import type { Note } from "./round-context";

export type PerfectWords = Messages<"element" | "perfect">;

/** A rank is news only after a win, and among other rounds. */
function rankText(t: Words, { state }: Snapshot, standing: Standing): string | undefined {
  const { rank, personalBest, rounds: count } = standing;
  if (personalBest) return t("result.best");
  return rank && count > 1 && state.status === "won"
    ? t("result.rank", { rank, count })
    : undefined;
}

function firstPerfectNote(t: PerfectWords, { marbles, shortest }: Snapshot): Note {
  // That it took the fewest moves possible is the greater news.
  const detail = !shortest && { detail: t("first.detail", { count: marbles.length }) };
  return {
    text: t("first.remark"),
    said: t("first.said"),
    banner: { ending: "perfect", lead: t("first"), title: t("ending.perfect"), ...detail },
  };
}

/**
 * The last tap only adds the result. The history is read here, after it, and tidied on the way.
 * `honour` is called for a player's very first perfect game, and adds to its note.
 */
export async function sayStanding(
  round: RoundController,
  store: Store,
  honour: (t: PerfectWords) => Partial<Note>,
): Promise<void> {
  const records = await openRecords(store);
  const { snapshot, options } = round;
  const { result, fullGame } = snapshot;
  const standing = result && fullGame ? records.ask("standing", result) : null;
  if (!standing) return;
  if (!standing.firstPerfect) {
    const text = rankText(options.t, snapshot, standing);
    return round.say("standing", text ? { text, quiet: true } : undefined);
  }
  const t = await loadMessages(["element", "perfect"], options.t.language);
  if (round.snapshot.result !== result) return;
  if (standing.firstPerfect === "onBoard") round.say("standing", { text: t("first.onBoard") });
  else round.say("standing", { ...firstPerfectNote(t, snapshot), ...honour(t) });
}
