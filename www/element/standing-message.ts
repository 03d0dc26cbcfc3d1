import type { Snapshot } from "../generated/types";
import type { Options } from "./options";
import { endingText, resultLines, type Words } from "./wording";

/** The lines under the board when nobody has anything else to say. */
export function standingLines(
  t: Words,
  snapshot: Snapshot,
  { controls, storageKey }: Options,
  sharedRank?: string,
): string[] {
  const { ending, state } = snapshot;
  if (!ending) {
    if (state.history.length === 0) return [t("tip.start")];
    // Those who play for the target also count their moves, and a puzzle's par is in moves.
    return snapshot.needsTarget ? [t("result.moves", { count: state.moves })] : [];
  }
  const lines = resultLines(t, snapshot, storageKey !== undefined);
  const hasBanner = controls.includes("status") || controls.includes("goal");
  return hasBanner
    ? lines
    : [Object.values(endingText(t, snapshot, ending)).join(" "), sharedRank ?? "", ...lines];
}
