/** Scores: `#/scores`, `#/scores/everyone`, and a daily's ranking at `#/scores/daily/<date>`. */

import { portOf } from "../../../element/port";
import { find } from "../../../engine/catalog";
import type { Goal, Order, ScoreRow, ScoreTable } from "../../../generated/types";
import { Account } from "../../../leaderboard/account";
import { GOALS } from "../../../play/round-text";
import { type Child, fill, h } from "../../../ui/dom";
import { adoptStyles } from "../../../ui/styles";
import { accountForm, formStyles } from "../../../views/account-form";
import { loadMessages } from "../../../words/messages";
import { boardName } from "../../boards";
import { replaceAddress } from "../../history";
import { allBoards, type Context, withCatalog } from "../../puzzles/context";
import { dateOf, dateText } from "../../../words/dates";
import type { Needs, Screen } from "../../services";
import { onStale } from "../../stale";
import { card, page, picker, section, segments } from "../../widgets";
import { challenges } from "./challenges";
import { deviceScores } from "./device";
import { type Loaded, sharedRanking } from "./everyone";
import styles from "./scores.css";
import { unfinishedRounds } from "./unfinished";

adoptStyles(styles + formStyles);

const PERIODS = ["all", "week", "today"] as const;
const ORDERS: Order[] = ["time", "moves"];
const HELP = ["unassisted", "assisted"] as const;

interface Filters extends ScoreTable {
  period: (typeof PERIODS)[number];
  order: Order;
}

type Choose = (changes: Partial<Filters>) => void;

/** The table of the latest round that ranks with the main board's. */
function firstFilters(own: ScoreTable, history: ScoreRow[]): Filters {
  const table = history.find((row) => row.table.board === own.board)?.table;
  return { ...own, assisted: false, ...table, period: "all", order: "time" };
}

function tableFilters(
  { t, words }: Needs,
  boards: string[],
  now: Filters,
  choose: Choose,
): Child[] {
  const goals = GOALS.map((id): [Goal, string] => [id, words(`goal.${id}`)]);
  const names = boards.map((id): [string, string] => [id, boardName(t, id)]);
  return [
    segments(words("status.goal"), goals, now.goal, (goal) => choose({ goal })),
    boards.length > 1 && picker(t("scores.board"), names, now.board, (board) => choose({ board })),
  ];
}

const periodFilter = ({ t }: Account, now: Filters, choose: Choose): Child =>
  picker(
    t("period"),
    PERIODS.map((id) => [id, t(`period.${id}`)]),
    now.period,
    (period) => choose({ period }),
  );

const orderFilter = ({ t }: Needs, now: Filters, choose: Choose): Child =>
  picker(
    t("scores.order"),
    ORDERS.map((id) => [id, t(`scores.order.${id}`)]),
    now.order,
    (order) => choose({ order }),
  );

const helpFilter = ({ t }: Needs, now: Filters, choose: Choose): Child =>
  picker(
    t("scores.help"),
    HELP.map((id) => [id, t(`scores.${id}`)]),
    now.assisted ? "assisted" : "unassisted",
    (id) => choose({ assisted: id === "assisted" }),
  );

async function scores(
  context: Context<"records" | "leaderboard" | "mainBoard" | "createBoard" | "router">,
): Promise<Screen | undefined> {
  const { app, path, signal } = context;
  const { t } = app;
  const [view = "device", date = ""] = path;
  if (!["device", "everyone", "daily"].includes(view)) return undefined;
  const daily = view === "daily" && dateOf(find("daily", date));
  const [address, records] = await Promise.all([app.leaderboard, app.records()]);
  const account = address
    ? new Account(records, address, await loadMessages("leaderboard", t.language))
    : undefined;
  const history = records.ask("history", null);
  context.shelf = records.ask("shelf", null).boards;
  const kept = context.kept as { filters?: Filters; loaded?: Loaded };
  const own = (await portOf(app.mainBoard)).snapshot.table;
  let now = kept.filters ?? firstFilters(own, history);
  let shared = view === "device" ? undefined : account;
  let listing = new AbortController();
  signal.addEventListener("abort", () => listing.abort());

  const filters = h("div", { class: "filters" });
  const results = h("div", { class: "stack" });
  const options = h("div");
  const show = (): void => {
    listing.abort();
    listing = new AbortController();
    const { period, order, ...table } = (kept.filters = now);
    if (!shared) {
      const challenge = challenges(context, records, table.board);
      const scores = records.ask("scores", table);
      return fill(results, ...deviceScores(context, scores, history, order, challenge));
    }
    const ranking: Record<string, string> = daily
      ? { daily }
      : { board: table.board, goal: table.goal, period };
    const query = { ...ranking, assisted: String(table.assisted), order: daily ? "moves" : order };
    fill(results, sharedRanking(app, shared, query, kept, listing.signal));
  };
  const choose: Choose = (changes) => {
    [now, kept.loaded] = [{ ...now, ...changes }, undefined];
    show();
  };
  const arrange = (): void => {
    // Only the device ranks puzzles and drawn boards, under a board of their own.
    const boards = shared
      ? allBoards().map(({ geometry }) => geometry.id)
      : [...new Set([own.board, ...history.map((row) => row.table.board)])];
    const [board = ""] = [now.board, own.board, ...boards].filter((it) => boards.includes(it));
    now = { ...now, board };
    const table = [
      ...tableFilters(app, boards, now, choose),
      orderFilter(app, now, choose),
      shared && periodFilter(shared, now, choose),
    ];
    fill(filters, ...(shared && daily ? [] : table), helpFilter(app, now, choose));
    fill(
      options,
      shared
        ? section(shared.t("title"), card(accountForm(shared).root))
        : unfinishedRounds(context, records.ask("unfinished", null)),
    );
    show();
  };
  arrange();
  // The shared ranking has a name field, which must keep what is being typed.
  onStale(() => void (shared ?? app.router.show()), signal);

  const title = t("menu.scores");
  if (shared && daily) {
    const heading = shared.t("daily", { date: dateText(t.language, daily, { dateStyle: "long" }) });
    const content = page(h("h2", {}, heading), filters, results, options);
    return { title, content, parent: "#/daily", returns: true };
  }
  const chooseWhose = (id: string): void => {
    [shared, kept.loaded] = [id === "everyone" ? account : undefined, undefined];
    replaceAddress(shared ? "#/scores/everyone" : "#/scores");
    arrange();
  };
  const whose =
    account &&
    segments(
      account.t("whose"),
      (["device", "everyone"] as const).map((id) => [id, account.t(id)]),
      shared ? "everyone" : "device",
      chooseWhose,
    );
  return { title, content: page(whose, filters, results, options) };
}

export default withCatalog(scores);
