/** Steps a round through given jumps. The board takes no input. */

import { ends } from "../board/picture";
import type { Step } from "../generated/types";
import { BACK, FORWARD, PAUSE, PLAY, RESTART } from "../ui/icons";
import type { ExtraWords } from "../words/extras";
import { announcement } from "../words/round";
import { boardModel, Controller, type Tool, type ViewModel } from "./controller";
import { LinePlayer } from "./line-player";
import type { RoundController } from "./round";
import { sharedJumps } from "./solution";

export interface ReplaySetting {
  t: ExtraWords;
  jumps: string[];
  /** What is wrong with the page's attributes. */
  faults: string[];
  signal: AbortSignal;
}

export class ReplayController extends Controller {
  readonly #round: RoundController;
  readonly #setting: ReplaySetting;
  readonly #player = new LinePlayer({
    hasNext: () => this.#at < this.#setting.jumps.length,
    step: () => this.#goTo(this.#at + 1),
  });

  constructor(round: RoundController, setting: ReplaySetting) {
    super();
    this.#round = round;
    this.#setting = setting;
    if (this.#at < round.snapshot.state.history.length) round.send({ seek: this.#at });
    const unsubscribe = round.subscribe((_, { steps = [] }) => this.#report(steps.at(-1)));
    setting.signal.addEventListener("abort", () => {
      unsubscribe();
      this.#player.pause();
    });
  }

  get model(): ViewModel {
    const { t, jumps, faults } = this.#setting;
    const { snapshot } = this.#round;
    const [at, next] = [this.#at, jumps[this.#at]];
    const marks = { arrows: next ? [ends(next)] : [] };
    const board = boardModel(t, snapshot, marks, { locked: true });
    const text = next
      ? t("replay.next", { place: at + 1, count: jumps.length, jump: next })
      : t("replay.end", { count: jumps.length });
    return {
      ...board,
      picture: { ...board.picture, coordinates: true },
      labels: { ...board.labels, keys: t("replay.keys") },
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

  /** How many of the replay's jumps are on the board. A script may have played others after them. */
  get #at(): number {
    return sharedJumps(this.#round.snapshot.state.history, this.#setting.jumps);
  }

  #report(step?: Step): void {
    const { t } = this.#setting;
    if (!this.#round.onScreen) this.#player.pause();
    const said = step && announcement(t, step);
    const cue = step?.effect === "jumped" ? "jump" : step?.effect === "undone" ? "undo" : undefined;
    this.publish({ said, cue });
  }

  /** Goes back to any place, or forward by one jump. */
  #goTo(place: number): void {
    const next = place > this.#at && this.#setting.jumps[place - 1];
    this.#round.send({ seek: Math.min(place, this.#at) });
    if (next) this.#round.send({ play: next });
  }

  #play(): void {
    if (this.#at < this.#setting.jumps.length) return this.#player.stepAndPlay();
    this.#goTo(0);
    this.#player.play();
    this.publish();
  }

  #tools(): Tool[] {
    const { t, jumps } = this.#setting;
    const at = this.#at;
    const [isFirst, isLast] = [at === 0, at === jumps.length];
    const tool = (
      id: string,
      icon: string,
      label: string,
      disabled: boolean,
      run: () => void,
    ): Tool => ({ id, icon, label, disabled, run: () => (this.#player.pause(), run()) });
    // Previous and Next take the ids of Undo and Redo, and so their keys and parts.
    return [
      tool("restart", RESTART, t("replay.start"), isFirst, () => this.#goTo(0)),
      tool("undo", BACK, t("review.previous"), isFirst, () => this.#goTo(at - 1)),
      this.#player.isPlaying
        ? tool("autoplay", PAUSE, t("show.pause"), false, () => this.publish())
        : tool("autoplay", PLAY, t("show.resume"), jumps.length === 0, () => this.#play()),
      tool("redo", FORWARD, t("review.next"), isLast, () => this.#goTo(at + 1)),
    ];
  }
}
