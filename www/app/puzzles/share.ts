/** A round as links and as text, and a box to paste into. `#/share/<token>` offers that link's. */

import { portOf } from "../../element/port";
import { find } from "../../engine/catalog";
import type { RoundSpec, ScoreRow } from "../../generated/types";
import { playedRound } from "../../play/round-context";
import { type Child, fill, h } from "../../ui/dom";
import { resultText } from "../screens/scores/rows";
import type { Screen } from "../services";
import { type Choice, page, picker } from "../widgets";
import { type Context, withCatalog } from "./context";
import { roundName } from "./names";
import { addressOf, offer } from "./offer";
import { pasteBox } from "./paste";
import { setupOfLink, setupPicture } from "./picture";

/** A line for a chat, which names no jump, and a link to the same start. */
function resultOffer(context: Context, row: ScoreRow): HTMLElement {
  const { app, t } = context;
  const { perfect, won, setup, table, moves: count } = row;
  const figures = [
    roundName(context, row),
    `${perfect ? "🏆" : won ? "🟢" : "⚪"} ${resultText(app, row)}`,
    app.words("result.moves", { count }),
    table.assisted && app.words("result.assisted"),
  ];
  const line = [app.t("name"), ...figures].filter(Boolean).join(" · ");
  const address = addressOf(find("writeLink", { round: { setup, jumps: [] } }));
  return offer(t, t("daily.result"), t("daily.result.about"), `${line}\n${address}`);
}

function offers(context: Context, round: RoundSpec, row?: ScoreRow): Child[] {
  const { t } = context;
  const { pegs, over } = find("position", round);
  const setup = { ...round.setup, empty: undefined, pegs };
  const link = (round: RoundSpec): string => addressOf(find("writeLink", { round }));
  const hasJumps = round.jumps.length > 0;
  return [
    h("div", { class: "preview" }, setupPicture(setup)),
    row && resultOffer(context, row),
    !over && offer(t, t("share.position"), t("share.safe"), link({ setup, jumps: [] })),
    hasJumps && offer(t, t("share.replay"), t("share.replay.about"), link(round)),
    hasJumps && offer(t, t("share.text"), t("share.text.about"), find("writeText", round)),
  ];
}

/** The main round, or any finished one that is kept. */
async function shareRound(context: Context<"mainBoard" | "records">): Promise<Screen> {
  const { app, t } = context;
  const port = await portOf(app.mainBoard);
  const current = (): RoundSpec => playedRound(port.snapshot);
  const shown = h("div", { class: "stack" });
  const records = await app.records();
  const past = records.ask("history", null);
  context.shelf = records.ask("shelf", null).boards;
  const choice = (row: ScoreRow): Choice<string> => {
    const date = new Date(row.finishedAt).toLocaleDateString(t.language, { dateStyle: "medium" });
    return [row.id, [roundName(context, row), resultText(app, row), date].join(" · ")];
  };
  const choose = (id: string): void => {
    const row = past.find((it) => it.id === id);
    const round = row ? { setup: row.setup, jumps: row.jumps } : current();
    const result = row ?? past.find((it) => it.id === port.snapshot.result);
    fill(shown, ...offers(context, round, result));
  };
  choose("");
  const rounds: Choice<string>[] = [["", t("share.current")], ...past.map(choice)];
  return {
    title: t("share"),
    content: page(
      past.length > 0 && picker(t("share.which"), rounds, "", choose),
      shown,
      pasteBox(context, current),
    ),
  };
}

function shareLink(context: Context, token: string): Screen {
  const { t } = context;
  const link = find("readLink", token);
  const title = t("share.send");
  if ("round" in link && link.round.jumps.length > 0)
    return { title, content: page(...offers(context, link.round)), returns: true };
  return {
    title,
    content: page(
      h("div", { class: "preview" }, setupPicture(setupOfLink(link))),
      offer(t, t("share.puzzle"), t("share.safe"), addressOf(find("writeLink", link))),
    ),
    returns: true,
  };
}

export default withCatalog((context: Context<"mainBoard" | "records">) => {
  const [token] = context.path;
  return token ? shareLink(context, token) : shareRound(context);
});
