/** The on-device leaderboard, its statistics and the list of past rounds. */

import { GOALS } from "../../element/status-bar";
import type { Goal, ScoreRow, Scores, Table } from "../../generated/types";
import { button, type Child, fill, h } from "../../ui/dom";
import { clockText } from "../../ui/messages";
import { adoptStyles } from "../../ui/styles";
import type { App } from "../app";
import { boardName } from "../boards";
import type { Screen, Visit } from "../routes";
import {
  caption,
  card,
  type Choice,
  leadingRow,
  page,
  picker,
  section,
  segments,
} from "../widgets";
import styles from "./scores.css";

adoptStyles(styles);

const PAST_ROUNDS_AT_ONCE = 10;

const tierName = ({ t }: App, tier: number): string =>
  tier === 0 ? t("scores.perfect") : t("scores.pegs", { count: tier });

function statistics({ t, words }: App, { rounds, wins, best, fewestMoves }: Scores): HTMLElement {
  const figure = (label: string, count: number | null | undefined): HTMLElement =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", {}, typeof count === "number" ? words("number", { count }) : "–"),
    );
  return h(
    "dl",
    { class: "figures" },
    figure(t("scores.rounds"), rounds),
    figure(t("scores.wins"), wins),
    figure(t("scores.bestScore"), best[0]?.score),
    figure(t("scores.fewestMoves"), fewestMoves),
  );
}

function chart(app: App, byTier: number[]): HTMLElement {
  const most = Math.max(...byTier);
  const bars = byTier.flatMap((count, tier) => {
    if (count === 0) return [];
    const bar = h("i", { class: tier === 0 && "gold" });
    bar.style.width = `${(count / most) * 100}%`;
    const result = tierName(app, tier);
    const drawn = h(
      "div",
      { "aria-hidden": "true" },
      h("span", {}, result),
      h("span", {}, bar),
      h("b", {}, app.words("number", { count })),
    );
    return [
      h("li", {}, h("span", { class: "spoken" }, app.t("scores.bar", { result, count })), drawn),
    ];
  });
  return h("ul", { class: "card bars" }, ...bars);
}

function roundRow(app: App, row: ScoreRow, rank?: number): HTMLElement {
  const { t, words } = app;
  const won = row.ending === "perfect" || row.ending === "win";
  const result = `${tierName(app, row.ending === "perfect" ? 0 : row.pegsLeft)} · ${clockText(row.elapsedMs)}`;
  // A date from a hand-edited backup may lie outside what `Intl` can format.
  const date = new Date(row.finishedAt).toLocaleDateString(t.language, { dateStyle: "medium" });
  const details = rank
    ? [words("result.moves", { count: row.moves })]
    : [
        row.table.board !== "english" && boardName(t, row.table.board),
        `${words(`goal.${row.table.goal}`)}, ${t(won ? "scores.won" : "scores.lost")}`,
        row.table.assisted && words("result.assisted"),
      ];
  return h(
    "li",
    {},
    leadingRow(
      { href: `#/review/${row.id}` },
      rank !== undefined && h("span", { class: "rank" }, words("number", { count: rank })),
      caption(result, [...details, date].filter(Boolean).join(" · ")),
      h("span", { class: "score" }, words("number", { count: row.score })),
    ),
  );
}

function leaderboard(app: App, table: Table): Child[] {
  const { t } = app;
  const scores = app.library.ask("scores", table);
  if (scores.rounds === 0) return [card(h("p", { class: "empty" }, t("scores.none")))];
  return [
    statistics(app, scores),
    section(
      t("scores.best"),
      h("ol", { class: "card" }, ...scores.best.map((row, index) => roundRow(app, row, index + 1))),
    ),
    section(t("scores.chart"), chart(app, scores.byTier)),
  ];
}

function pastRounds(app: App, history: ScoreRow[]): HTMLElement {
  const list = h("ul", { class: "card" });
  const showMore = (): void => {
    const shown = list.children.length;
    list.append(
      ...history.slice(shown, shown + PAST_ROUNDS_AT_ONCE).map((row) => roundRow(app, row)),
    );
    more.hidden = list.children.length === history.length;
  };
  const more = button({ class: "chip", onclick: showMore }, app.t("scores.more"));
  showMore();
  return section(app.t("scores.recent"), list, more);
}

export default function scores({ app }: Visit): Screen {
  const { t, words } = app;
  const history = app.library.ask("history", null);
  const { board, goal } = app.board.state;
  let table: Table = history[0]?.table ?? { board, goal, assisted: false };
  const results = h("div", { class: "stack" });
  const choose = (changes: Partial<Table>): void => {
    table = { ...table, ...changes };
    fill(results, ...leaderboard(app, table));
  };
  choose({});

  const boards = [...new Set([board, ...history.map((row) => row.table.board)])];
  const goals = GOALS.map((id): Choice<Goal> => [id, words(`goal.${id}`)]);
  const help = (["unassisted", "assisted"] as const).map((id): Choice<string> => [
    id,
    t(`scores.${id}`),
  ]);
  const filters = h(
    "div",
    { class: "filters" },
    segments(words("status.goal"), goals, table.goal, (goal) => {
      choose({ goal });
    }),
    boards.length > 1 &&
      picker(
        t("scores.board"),
        boards.map((id) => [id, boardName(t, id)]),
        table.board,
        (board) => {
          choose({ board });
        },
      ),
    picker(t("scores.help"), help, table.assisted ? "assisted" : "unassisted", (value) => {
      choose({ assisted: value === "assisted" });
    }),
  );
  return {
    title: t("menu.scores"),
    content: page(filters, results, history.length > 0 && pastRounds(app, history)),
  };
}
