/** Steps a round through given jumps. The board takes no input. */

import { ends } from "../board/picture";
import type { Step } from "../generated/types";
import { BACK, FORWARD, PAUSE, PLAY, RESTART } from "../ui/icons";
import type { ExtraWords } from "../words/extras";
import { announcement } from "../words/round";
import { boardModel, Controller, type Tool, type ViewModel } from "./controller";
import type { RoundController } from "./round";
import { sharedJumps } from "./solution";

const PACE_MS = 900;

export interface ReplaySetting {
  x: ExtraWords;
  jumps: string[];
  /** What is wrong with the page's attributes. */
  faults: string[];
  signal: AbortSignal;
}

export class ReplayController extends Controller {
  readonly #round: RoundController;
  readonly #setting: ReplaySetting;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(round: RoundController, setting: ReplaySetting) {
    super();
    this.#round = round;
    this.#setting = setting;
    if (this.#at < round.snapshot.state.history.length) round.send({ seek: this.#at });
    const unsubscribe = round.subscribe((_, { steps = [] }) => this.#report(steps.at(-1)));
    setting.signal.addEventListener("abort", () => {
      unsubscribe();
      clearTimeout(this.#timer);
    });
  }

  get model(): ViewModel {
    const { x, jumps, faults } = this.#setting;
    const { snapshot, options } = this.#round;
    const [at, next] = [this.#at, jumps[this.#at]];
    const marks = { arrows: next ? [ends(next)] : [] };
    const board = boardModel(options.t, snapshot, marks, { locked: true });
    const text = next
      ? x("replay.next", { place: at + 1, count: jumps.length, jump: next })
      : x("replay.end", { moves: options.t("result.moves", { count: snapshot.state.moves }) });
    return {
      ...board,
      picture: { ...board.picture, coordinates: true },
      labels: { ...board.labels, keys: x("replay.keys") },
      tools: this.#tools(),
      message: faults.length > 0 ? { text: faults.join("\n"), problem: true } : { text },
    };
  }

  tap(): void {
    // There is nothing to pick up.
  }

  select(): void {
    // Nor to put down.
  }

  /** A script may have played jumps of its own after these. */
  get #at(): number {
    return sharedJumps(this.#round.snapshot.state.history, this.#setting.jumps);
  }

  #report(step?: Step): void {
    const { t } = this.#round.options;
    const said = step && announcement(t, step);
    const cue = step?.effect === "jumped" ? "jump" : step?.effect === "undone" ? "undo" : undefined;
    this.publish({ said, cue });
  }

  #goTo(place: number, playsOn = false): void {
    const { jumps } = this.#setting;
    const round = this.#round;
    const next = jumps[place - 1];
    const isForward = place > this.#at;
    clearTimeout(this.#timer);
    const onward = (): void => this.#goTo(this.#at + Number(round.onScreen), round.onScreen);
    this.#timer = playsOn && place < jumps.length ? setTimeout(onward, PACE_MS) : undefined;
    round.send({ seek: Math.min(place, this.#at) });
    if (isForward && next) round.send({ play: next });
  }

  #tools(): Tool[] {
    const { x, jumps } = this.#setting;
    const at = this.#at;
    const [isFirst, isLast] = [at === 0, at === jumps.length];
    const tool = (
      id: string,
      icon: string,
      label: string,
      disabled: boolean,
      run: () => void,
    ): Tool => ({ id, icon, label, disabled, run });
    // As Undo and Redo, the two steps have those keys and parts.
    return [
      tool("restart", RESTART, x("replay.start"), isFirst, () => this.#goTo(0)),
      tool("undo", BACK, x("review.previous"), isFirst, () => this.#goTo(at - 1)),
      this.#timer === undefined
        ? tool("autoplay", PLAY, x("show.resume"), jumps.length === 0, () =>
            this.#goTo(isLast ? 0 : at + 1, true),
          )
        : tool("autoplay", PAUSE, x("show.pause"), false, () => this.#goTo(at)),
      tool("redo", FORWARD, x("review.next"), isLast, () => this.#goTo(at + 1)),
    ];
  }
}
