/** The rounds that were left in progress, each a tap from where it stood. */

import { portOf } from "../../../element/port";
import type { UnfinishedRound } from "../../../generated/types";
import { type Child, h } from "../../../ui/dom";
import type { Context } from "../../puzzles/context";
import { roundAddress, roundName } from "../../puzzles/names";
import { caption, leadingRow, section } from "../../widgets";

export function unfinishedRounds(
  context: Context<"mainBoard" | "createBoard">,
  rounds: UnfinishedRound[],
): Child {
  const { app } = context;
  const resume = async (round: UnfinishedRound): Promise<void> => {
    const port = await portOf(round.slot === "main" ? app.mainBoard : app.createBoard());
    // This makes it the tab's own round, which its screen then opens before any like it.
    port.resume(round.id);
    location.hash = roundAddress(round);
  };
  const rows = rounds.map((round) => {
    const text = caption(roundName(context, round), app.t("scores.jumps", { count: round.jumps }));
    return h("li", {}, leadingRow({ onclick: () => void resume(round) }, text));
  });
  return (
    rows.length > 0 && section(app.t("scores.unfinished"), h("ul", { class: "card" }, ...rows))
  );
}
