/**
 * `#/boards/<board>`: choosing the hole that starts empty, and the hole to finish in. A listed board
 * comes with a verdict on each. For a drawn board the coach searches for them.
 */

import { holeNames, type Picture, positionPicture } from "../../../board/picture";
import { Questions } from "../../../editor/context";
import { kindOf, type StartKind, survey } from "../../../editor/survey";
import { boardAt } from "../../../engine/board-path";
import { boardOf } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import { askCoach } from "../../../engine/coach";
import type { SetupSpec, Solution, Starts, StartVerdict } from "../../../generated/types";
import { finishText } from "../../../words/finish";
import { boardName } from "../../../words/names";
import { type Screen, State, type Visit } from "../../shell/screen";
import { whyAddress } from "../../widgets/links";
import { MainRound } from "../../widgets/main-round";
import { type Pair, pairsOf } from "../../widgets/pairs";
import { Naming } from "./naming";

export class StartChoice extends State implements Screen {
  readonly board = boardOf(boardAt(this.visit.path)[0]);
  /** Only a drawn board can be named. */
  readonly naming = this.board.setup.holes && new Naming(this.visit, this.board.setup);
  readonly parent = "#/boards";
  readonly mainRound = new MainRound(this.visit);
  verdicts = find("starts", this.board.setup);
  pairs = pairsOf(this.records, this.board.setup);
  search: "thinking" | "failed" | undefined;
  /** The best finish from the chosen start, where that cannot end on one peg. */
  #best: { empty: string; found?: Solution } | undefined;
  readonly #questions = new Questions(this.visit);

  constructor(visit: Visit) {
    super(visit);
    if (this.naming) this.#search();
    this.#findBest();
  }

  get title(): string {
    return this.naming?.name ?? boardName(this.t, this.board.geometry.id);
  }

  get empty(): string {
    const chosen = holeNames(this.board.geometry).find((hole) => hole === this.visit.kept.empty);
    return chosen ?? this.verdicts?.suggested ?? this.board.empty;
  }

  /** The finishes that can be reached from the chosen start, and then those that are not known. */
  get finishes(): { hole: string; isOpen: boolean; pair?: Pair }[] {
    const { finishes = [], open = [] } = this.#verdictOn(this.empty) ?? {};
    return [...finishes, ...(this.search ? [] : open)].map((hole) => ({
      hole,
      isOpen: open.includes(hole),
      pair: this.pairs.find(({ empty, target }) => empty === this.empty && target === hole),
    }));
  }

  get finish(): this["finishes"][number] | undefined {
    const { finishes } = this;
    return finishes.find(({ hole }) => hole === this.visit.kept.target) ?? finishes[0];
  }

  get setup(): SetupSpec {
    const { empty, finish, finishes } = this;
    // Only on Hard does the finish count, and a player who has picked another one means it.
    const ownGoal = finish?.hole === finishes[0]?.hole ? undefined : "hard";
    const goal = this.#verdictOn(empty)?.consolation ?? ownGoal;
    return { ...this.board.setup, goal, empty, target: finish?.hole };
  }

  /** The address of the proof, if the chosen start cannot end on one peg. */
  get why(): string | undefined {
    if (!this.#verdictOn(this.empty)?.consolation || !this.isPlayable) return undefined;
    // With a target that parity rules out, the proof would say nothing of the other holes.
    const [target] = find("solvability", { setup: this.setup, winnable: false }).finishes;
    return whyAddress({ ...this.setup, target });
  }

  get isPlayable(): boolean {
    return this.#verdictOn(this.empty)?.playable !== false;
  }

  get picture(): Picture {
    const { empty, board } = this;
    const target = this.finish?.hole;
    const others = this.finishes.map(({ hole }) => hole).filter((hole) => hole !== target);
    const [crosses, warnings] = [this.starts("impossible"), this.starts("unknown")];
    const pegs = holeNames(board.geometry).filter((it) => it !== empty && !crosses.includes(it));
    const marks = { crosses, warnings, rings: target ? others : [empty] };
    return { ...positionPicture(board.geometry, pegs, target), marks };
  }

  get explanation(): string {
    const { t, empty: hole, search, finish } = this;
    const kind = kindOf(this.#verdictOn(hole));
    if (!this.isPlayable) return t("start.stuck", { hole });
    if (kind === "unknown") return t(search ? `start.${search}` : "start.unknown.why", { hole });
    const { hole: target = "", isOpen, pair } = finish ?? {};
    const best = this.#best?.empty === hole && this.#best.found;
    const record =
      pair?.par && t(pair.parProved ? "record.proved" : "found.known", { count: pair.par });
    const claim = t(isOpen ? "start.open" : `start.${kind}.why`, { hole, target });
    return [claim, record, best && finishText(t, best)].filter(Boolean).join(" ");
  }

  starts(kind: StartKind): string[] {
    return holeNames(this.board.geometry).filter((it) => kindOf(this.#verdictOn(it)) === kind);
  }

  holeLabel = (hole: string): string => {
    const { t } = this;
    const label = `${hole}, ${t(`start.${kindOf(this.#verdictOn(hole))}`)}`;
    return hole === this.empty ? `${label}, ${t("hole.selected")}` : label;
  };

  choose = (hole: string): void => {
    this.#keep({ empty: hole, target: undefined });
    this.#findBest();
  };

  chooseFinish = (hole: string): void => this.#keep({ empty: this.empty, target: hole });

  play = (): void => this.mainRound.replace(this.setup);

  playFewest = (): void => this.app.router.go(`#/fewest/${this.finish?.pair?.id}`);

  searchAgain = (): void => {
    this.#search();
    this.visit.redraw();
  };

  refresh(): void {
    this.pairs = pairsOf(this.records, this.board.setup);
  }

  #keep(choice: { empty: string; target?: string }): void {
    Object.assign(this.visit.kept, choice);
    this.visit.keepForReload();
    this.visit.redraw();
  }

  #findBest(): void {
    const { empty, setup } = this;
    if (empty === this.#best?.empty) return;
    const signal = this.#questions.next();
    this.#best = this.why ? { empty } : undefined;
    if (!this.#best) return;
    const show = (found: Solution): void => {
      this.#best = { empty, found };
      this.visit.redraw();
    };
    // Without the coach, the start can be played all the same.
    askCoach("solution", { setup, jumps: [] }, signal).then(show, () => undefined);
  }

  #search(): void {
    this.search = "thinking";
    const report = (found?: Starts): void => {
      this.verdicts = found ?? this.verdicts;
      this.search = !found ? "failed" : found.percent < 100 ? "thinking" : undefined;
      this.#findBest();
      this.visit.redraw();
    };
    void survey(this.board.setup, report, this.visit.signal);
  }

  #verdictOn(hole: string): StartVerdict | undefined {
    return this.verdicts?.starts.find(({ empty }) => empty === hole);
  }
}
