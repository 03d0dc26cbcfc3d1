/** `#/play`: the game, the other things to play, and the rounds that wait to be finished. */

import { find, loadCatalog } from "../../../engine/catalog";
import type { KeptBoard, SetupSpec, UnfinishedRound } from "../../../generated/types";
import { today } from "../../../words/dates";
import { dotted, roundName } from "../../../words/names";
import { type Screen, State } from "../../shell/screen";
import { dailyFacts } from "../../widgets/daily";
import { roundAddress } from "../../widgets/links";

const UNFINISHED_AT_FIRST = 3;

/** It opens without the records and the catalog, and fills in what they add once they are there. */
export class Lobby extends State implements Screen {
  readonly title = this.t("place.play");
  readonly isPlace = true;
  /** The start that stands for each of the three collections. */
  pictures: Partial<Record<"daily" | "puzzles" | "boards", SetupSpec>> = {};
  /** Whether today's daily is solved, and the streak. */
  dailyNote = "";
  loaded = this.#read();
  #keptBoards: KeptBoard[] = [];
  #unfinished: UnfinishedRound[] = [];

  get game(): { name: string; about: string; action: string } {
    const { t } = this;
    const { setup, state, ending } = this.app.main.snapshot;
    const isBegun = state.history.length > 0;
    const left = isBegun && t("lobby.left", { count: state.pegs.length });
    // Alone in a heading, these two names would read as the choice of a language.
    const name =
      !setup.pegs && (state.board === "english" || state.board === "french")
        ? t(`lobby.${state.board}`)
        : this.nameOf({ setup, tag: null });
    const action = t(ending ? "menu.resume" : isBegun ? "lobby.resume" : "play");
    return { name, about: dotted(t(`goal.${state.goal}`), left), action };
  }

  get unfinished(): UnfinishedRound[] {
    return this.#unfinished.slice(0, this.visit.kept.showsAll ? Infinity : UNFINISHED_AT_FIRST);
  }

  get hasMore(): boolean {
    return this.unfinished.length < this.#unfinished.length;
  }

  nameOf(round: Pick<UnfinishedRound, "setup" | "tag">): string {
    return roundName(this.t, round, this.#keptBoards);
  }

  showAll = (): void => {
    this.visit.kept.showsAll = true;
    this.visit.redraw();
  };

  async resume(round: UnfinishedRound): Promise<void> {
    const { app } = this;
    const board = round.slot === "main" ? app.main : await app.createBoard();
    // Its screen then opens this very round, and not a later one of the same puzzle.
    board.round.send({ resume: round.id });
    app.router.go(roundAddress(round));
  }

  refresh(): void {
    this.loaded = this.#read();
  }

  async #read(): Promise<void> {
    const { app, t, visit } = this;
    try {
      const [records] = await Promise.all([app.records(), loadCatalog()]);
      this.pictures = {
        daily: find("daily", today()).setup,
        puzzles: find("puzzle", "pyramid").setup,
        boards: { board: "triangle", empty: "a1" },
      };
      const { todayIsDone: isDone, onTheDay: days } = records.ask("progress", null);
      const streak = find("streak", { days, today: today() }).current;
      this.dailyNote = dotted(...dailyFacts(t, { isDone, streak }));
      this.#keptBoards = records.ask("shelf", null).boards;
      this.#unfinished = records
        .ask("unfinished", null)
        .filter(({ id }) => id !== app.main.snapshot.roundId);
      visit.redraw();
    } catch (error) {
      // Every link works without them.
      console.warn(error);
    }
  }
}
