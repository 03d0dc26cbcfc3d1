/** The on-device leaderboard and the list of past rounds. */

import type { Order, ScoreRow, Scores } from "../../../generated/types";
import { button, type Child, h } from "../../../ui/dom";
import type { Context } from "../../puzzles/context";
import { roundName } from "../../puzzles/names";
import { caption, card, leadingRow, section } from "../../widgets";
import { movesFigure, rankFigure, resultText } from "./rows";

const PAST_ROUNDS_AT_ONCE = 10;

function roundRow(context: Context, row: ScoreRow, rank?: number): HTMLElement {
  const { app } = context;
  const { t, words } = app;
  // Unlike `Intl.DateTimeFormat`, this does not throw at an absurd date from an edited backup.
  const date = new Date(row.finishedAt).toLocaleDateString(t.language, { dateStyle: "medium" });
  const name = row.table.board !== "english" && roundName(context, row);
  const details = rank
    ? [row.table.board === "other" && name]
    : [
        name,
        // A puzzle has one goal, which its result speaks for.
        !row.tag &&
          `${words(`goal.${row.table.goal}`)}, ${t(row.won ? "scores.won" : "scores.lost")}`,
        row.table.assisted && words("result.assisted"),
      ];
  const text = caption(resultText(app, row), [...details, date].filter(Boolean).join(" · "));
  const href = `#/review/${encodeURIComponent(row.id)}`;
  return h(
    "li",
    {},
    leadingRow({ href }, rank !== undefined && rankFigure(app, rank), text, movesFigure(app, row)),
  );
}

function pastRounds(context: Context, history: ScoreRow[]): HTMLElement {
  const { app, kept } = context;
  const list = h("ul", { class: "card" });
  const showMore = (count = PAST_ROUNDS_AT_ONCE): HTMLElement[] => {
    const shown = list.children.length;
    const rows = history.slice(shown, shown + count).map((row) => roundRow(context, row));
    list.append(...rows);
    kept.past = Math.max(list.children.length, PAST_ROUNDS_AT_ONCE);
    more.hidden = list.children.length === history.length;
    return rows;
  };
  const onclick = (): void => showMore()[0]?.querySelector("a")?.focus();
  const more = button({ class: "chip", onclick }, app.t("scores.more"));
  showMore(kept.past as number | undefined);
  return section(app.t("scores.recent"), list, more);
}

export function deviceScores(
  context: Context,
  scores: Scores,
  history: ScoreRow[],
  order: Order,
  challenge: Child,
): Child[] {
  const { app } = context;
  const { t } = app;
  const past = history.length > 0 && pastRounds(context, history);
  if (scores.rounds === 0)
    return [card(h("p", { class: "empty" }, t("scores.none"))), challenge, past];
  const rows = order === "time" ? scores.best : scores.byMoves;
  const best = rows.map((row, index) => roundRow(context, row, index + 1));
  return [section(t("scores.best"), h("ol", { class: "card" }, ...best)), challenge, past];
}
