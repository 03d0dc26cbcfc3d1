/** The player's fewest moves beside the record, for a board's default game and any other tried. */

import { find } from "../../../engine/catalog";
import type { Records } from "../../../engine/records";
import { type Child, h } from "../../../ui/dom";
import { allBoards, type Context } from "../../puzzles/context";
import { ownBest } from "../../puzzles/own-best";
import { caption, leadingRow, section } from "../../widgets";

export function challenges({ t }: Context, records: Records, board: string): Child {
  const spec = allBoards().find(({ geometry }) => geometry.id === board);
  const { solved } = records.ask("progress", null);
  const rows = spec?.verdicts?.starts.flatMap(({ empty }) => {
    const isTried = solved.some(({ tag }) => tag.endsWith(`:${board}/${empty}`));
    const challenge = (isTried || empty === spec.empty) && find("challenge", { board, empty });
    if (!challenge) return [];
    const count = ownBest(solved, challenge);
    const text = caption(
      count === undefined ? t("record.try") : t("record.own", { count }),
      `${t("record", { count: challenge.par })} · ${t("record.start", { hole: empty })}`,
    );
    return h("li", {}, leadingRow({ href: `#/fewest/${challenge.id}` }, text));
  });
  return rows && section(t("fewest"), h("ul", { class: "card" }, ...rows));
}
