/** The scores of this device, those of the shared leaderboard, or a daily's ranking. */

import { allBoards, boardIds } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import type {
  KeptBoard,
  Order,
  PuzzleSpec,
  ScoreRow,
  Scores as Table,
  ScoreTable,
} from "../../../generated/types";
import type { Account } from "../../../leaderboard/account";
import { AccountForm } from "../../../views/account-form";
import { dailyQuery, type Pages, RankingList } from "../../../views/ranking";
import { type Screen, State, type Visit } from "../../shell/screen";
import { ownBest } from "../../widgets/own-best";

const PAST_ROUNDS_AT_ONCE = 10;

interface Filters extends ScoreTable {
  period: "all" | "week" | "today";
  order: Order;
}

export class Scores extends State implements Screen {
  readonly title = this.t("menu.scores");
  readonly parent = "#/daily";
  /** The filters and the lengths of the lists, which a player finds again on coming back. */
  readonly kept: { filters: Filters; pastRounds: number; pages?: Pages };
  /** The past rounds that are on show, and one more if there is one. */
  history: ScoreRow[] = [];
  keptBoards!: KeptBoard[];
  /** Set while the shared leaderboard is on show in place of this device's scores. */
  shared: { ranking: RankingList; form: AccountForm } | undefined;
  /** The place of the first past round that "Show more" has added. */
  firstAdded: number | undefined;
  #tables: ScoreTable[] = [];
  #isFirstVisit: boolean;
  readonly #form: AccountForm | undefined;

  /** There is an `account` where the site has a leaderboard. */
  constructor(
    visit: Visit,
    readonly account?: Account,
    readonly daily?: string,
  ) {
    super(visit);
    this.#form = account && new AccountForm(account, visit.redraw);
    visit.kept.pastRounds ??= PAST_ROUNDS_AT_ONCE;
    this.kept = visit.kept as this["kept"];
    this.refresh();
    this.#isFirstVisit = !visit.kept.filters;
    visit.kept.filters ??= this.#firstFilters();
    account?.watchPublished(() => void this.shared?.ranking.load(), visit.signal);
  }

  /** The boards to filter by. This device also ranks puzzles and drawn boards, as `other`. */
  get boards(): string[] {
    return this.shared ? boardIds() : this.#ownBoards;
  }

  /** The chosen table's totals and best rounds. */
  get table(): Table {
    const { board, goal, assisted } = this.kept.filters;
    return this.records.ask("scores", { board, goal, assisted });
  }

  /** The board's usual game for the fewest moves, and any other that the player has won. */
  get fewestGames(): { puzzle: PuzzleSpec; empty: string; best?: string }[] | undefined {
    const { board } = this.kept.filters;
    const progress = this.records.ask("progress", null);
    const spec = allBoards().find(({ geometry }) => geometry.id === board);
    if (!spec) return undefined;
    return find("pairs", spec.setup).flatMap(({ empty, target, tag }) => {
      const isUsual = empty === spec.empty && target === spec.target;
      const isShown = isUsual || progress.solved.some((it) => it.tag === tag);
      const puzzle = isShown && find("fewest", { board, empty, target });
      return puzzle ? { puzzle, empty, best: ownBest(this.t, progress, puzzle) } : [];
    });
  }

  filter = (changes: Partial<Filters>): void => {
    Object.assign(this.kept, { filters: { ...this.kept.filters, ...changes }, pages: undefined });
    this.show(Boolean(this.shared));
    this.visit.redraw();
  };

  show(isEveryone: boolean): void {
    const { kept, account, daily, visit } = this;
    const form = isEveryone ? this.#form : undefined;
    const boards = form ? boardIds() : this.#ownBoards;
    const wanted = [kept.filters.board, visit.app.main.snapshot.table.board, ...boards];
    const [board = ""] = wanted.filter((it) => boards.includes(it));
    const { assisted, ...table } = (kept.filters = { ...kept.filters, board });
    this.shared = undefined;
    if (!account || !form) return;
    const query = { ...(daily ? dailyQuery(daily) : table), assisted: String(assisted) };
    const redraw = (): void => {
      kept.pages = this.shared?.ranking.pages;
      visit.redraw();
    };
    const ranking = new RankingList(account, query, redraw, kept.pages);
    this.shared = { ranking, form };
    if (daily && this.#isFirstVisit) void this.#passOverEmptyRanking(account, daily);
    else if (!kept.pages) void ranking.load();
    this.#isFirstVisit = false;
  }

  showMore = (): void => {
    this.firstAdded = this.kept.pastRounds;
    this.kept.pastRounds += PAST_ROUNDS_AT_ONCE;
    this.#readHistory();
    this.visit.redraw();
  };

  refresh(): void {
    [this.history, this.#tables] = [[], this.records.ask("tables", null)];
    this.#readHistory();
    this.keptBoards = this.records.ask("shelf", null).boards;
  }

  #readHistory(): void {
    const skip = this.history.length;
    const count = this.kept.pastRounds + 1 - skip;
    const rows = count > 0 ? this.records.ask("history", { skip, count }) : [];
    this.history.push(...rows);
    // The engine answers a page at a time.
    if (rows.length > 0) this.#readHistory();
  }

  get #ownBoards(): string[] {
    const tables = [this.app.main.snapshot.table, ...this.#tables];
    return [...new Set(tables.map(({ board }) => board))];
  }

  /** The goal and help of the latest round on the main board's board. A daily opens unassisted. */
  #firstFilters(): Filters {
    const own = this.app.main.snapshot.table;
    const latest = this.#tables.find(({ board }) => !this.daily && board === own.board);
    return { ...own, assisted: false, ...latest, period: "all", order: "time" };
  }

  /** Loads a daily's ranking, and moves on to Assisted if everyone so far has had help. */
  async #passOverEmptyRanking({ server, view }: Account, daily: string): Promise<void> {
    const opened = this.shared;
    await opened?.ranking.load();
    if (opened?.ranking.pages?.players !== 0) return;
    const query = { ...dailyQuery(daily), assisted: "true", limit: "1" };
    const assisted = await server.ranking(query, view.player).catch(() => undefined);
    // The player may have chosen meanwhile.
    if (assisted?.players && this.shared === opened) this.filter({ assisted: true });
  }
}
