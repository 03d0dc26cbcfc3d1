/**
 * `#/solve/line/<token>/<place>`: the best finish from a position, to copy one jump at a time.
 *
 * The token is a link's. Once the line is found it holds the jumps too, so a reload or a shared
 * address shows the very same line. Its goal is Hard, or Classic for the last peg anywhere.
 */

import type { AppPort } from "../../../element/port";
import { boardOf } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import { askCoach } from "../../../engine/coach";
import type { BoardSpec, RoundSpec, SetupSpec, Solution } from "../../../generated/types";
import type { Action, Message } from "../../../play/controller";
import { StepsController } from "../../../play/steps";
import { APP_CATALOGUES } from "../../../words/app";
import { type Finish, finishText } from "../../../words/finish";
import { loadMessages, type Messages } from "../../../words/messages";
import type { Screen, Visit } from "../../shell/screen";
import { warnOfSpoiler } from "../../widgets/daily";
import { goTo, lineAddress, whyAddress } from "../../widgets/links";
import { Turning } from "../../widgets/turning";

type Words = Messages<(typeof APP_CATALOGUES)[number] | "solve">;

const isAnywhere = ({ goal }: SetupSpec): boolean => goal !== "hard";

const solve = (setup: SetupSpec, signal: AbortSignal): Promise<Solution> =>
  askCoach(isAnywhere(setup) ? "solutionAnywhere" : "solution", { setup, jumps: [] }, signal);

export class Steps implements Screen {
  readonly layout = "board";
  readonly title: string;
  readonly spec: BoardSpec;
  readonly turning: Turning;
  readonly controller: StepsController;
  /** Of the whole line, from its first jump. */
  readonly address: string;
  /** Where the line ends, and its moves as text. */
  readonly end: { pegs: string[]; chains: string; moves: number };
  isSharing = false;
  /** Resolves once the coach has had its say on the line. */
  readonly loaded: Promise<void> | undefined;

  constructor(
    readonly visit: Visit,
    readonly t: Words,
    readonly board: AppPort,
    readonly line: RoundSpec,
    private best: Solution | undefined,
  ) {
    this.title = t("steps.title");
    [this.spec, this.turning] = [boardOf(line.setup), new Turning(visit)];
    [this.address, this.end] = [lineAddress(line.setup, line.jumps), find("position", line)];
    const setting = {
      t,
      jumps: line.jumps,
      hasTarget: !isAnywhere(line.setup),
      geometry: () => this.turning.geometryOf(this.spec),
      message: (place: number) => this.#message(place),
    };
    this.controller = new StepsController(board.round, setting, Number(visit.path[2]) || 0);
    const writeAddress = (): void => visit.setAddress(`${this.address}/${this.controller.place}`);
    this.controller.subscribe(writeAddress);
    writeAddress();
    if (!best) this.loaded = this.#judge();
  }

  /** An address may hold any line, so only the coach's own answer can say that none is better. */
  get finish(): Finish {
    const [{ best, line }, left] = [this, this.end.pegs];
    const isAsGood =
      best?.left.length === left.length &&
      (!best.perfect || isAnywhere(line.setup) || best.left[0] === left[0]);
    return { jumps: line.jumps, left, exact: best && best.exact && isAsGood };
  }

  turn = (): void => {
    this.turning.turn(this.spec);
    this.controller.refresh();
  };

  /** Opens the editor on the pegs as they stand now. */
  correct = (): void => {
    const { pegs, target } = this.board.snapshot.state;
    const setup = { ...this.spec.setup, goal: "hard", pegs, target };
    this.visit.app.router.go(`#/solve/${find("writeLink", { round: { setup, jumps: [] } })}`);
  };

  share = (isSharing = true): void => {
    this.isSharing = isSharing;
    this.visit.redraw();
  };

  async #judge(): Promise<void> {
    // Without the coach the line can still be copied, and nothing is claimed about it.
    this.best = await solve(this.line.setup, this.visit.signal).catch(() => undefined);
    this.controller.refresh();
    this.visit.redraw();
  }

  #message(place: number): Message {
    const { t, finish, line, visit, best } = this;
    const { setup, jumps } = line;
    const text = finishText(t, finish);
    if (place > 0 && place < jumps.length) return { text };
    const actions: Action[] = [];
    const solveFor = (goal: string, label: string): void => {
      const run = (): void => visit.app.router.replace(lineAddress({ ...setup, goal }));
      if (place === 0 && jumps.length > 0) actions.push({ label, run });
    };
    if (isAnywhere(setup)) solveFor("hard", t("steps.target", { hole: setup.target ?? "" }));
    else if (best?.winnable === false) actions.push(goTo(visit.app, t("why"), whyAddress(setup)));
    else solveFor("classic", t("steps.anywhere"));
    return { text, actions };
  }
}

export async function openSteps(visit: Visit): Promise<Steps | undefined> {
  const { app, path, signal } = visit;
  const link = find("readLink", path[1] ?? "");
  if (!("round" in link)) return undefined;
  const { setup, jumps } = link.round;
  const [t, board, best] = await Promise.all([
    loadMessages([...APP_CATALOGUES, "solve"], app.t.language),
    // With no storage key and no leaderboard, nothing is recorded.
    app.createBoard(
      { setup },
      { controls: "status undo", "storage-key": false, leaderboard: false, coach: false },
    ),
    find("position", link.round).over && jumps.length > 0 ? undefined : solve(setup, signal),
  ]);
  const line = { setup, jumps: best?.jumps ?? jumps };
  await warnOfSpoiler(visit, line);
  return new Steps(visit, t, board, line, best);
}
