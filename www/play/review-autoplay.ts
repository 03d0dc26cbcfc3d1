/** Plays a review's line by itself, and lingers where there is something to read. */

import type { ReviewBoard } from "./review-board";

const PACE_MS = 900;
/** Long enough to read a reason. */
const SLIP_PACE_MS = 5000;

export class Autoplay {
  readonly #board: ReviewBoard;
  readonly #isAtSlip: () => boolean;
  readonly #moved: (quietly: boolean) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** It moves `quietly` past the jumps of which there is nothing to say. */
  constructor(board: ReviewBoard, isAtSlip: () => boolean, moved: (quietly: boolean) => void) {
    [this.#board, this.#isAtSlip, this.#moved] = [board, isAtSlip, moved];
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Stays for a moment where the board stands, and plays on to the end of the line. */
  start(quietly = false): void {
    const { at, line } = this.#board;
    const isAtSlip = this.#isAtSlip();
    this.pause();
    if (at < line.length)
      this.#timer = setTimeout(() => this.resume(), isAtSlip ? SLIP_PACE_MS : PACE_MS);
    this.#moved(quietly && !isAtSlip && this.isPlaying);
  }

  /** Makes the next jump at once, and plays on. At the end, it starts again. */
  resume(): void {
    const board = this.#board;
    const goesOn = board.at < board.line.length;
    if (goesOn) board.step(1);
    else board.rewind();
    this.start(goesOn);
  }
}
