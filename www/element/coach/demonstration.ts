/** "Show me": plays a line on the real board, with pause and step. */

import { ends } from "../../board/board-view";
import type { Table } from "../table";

const PACE_MS = 900;

export class Demonstration {
  readonly #table: Table;
  #line: string[] = [];
  #timer: number | undefined;
  #playing = false;
  #jumping = false;

  constructor(table: Table) {
    this.#table = table;
  }

  start(line: string[]): void {
    this.#line = [...line];
    this.#setPlaying(true);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#line = [];
    this.#playing = false;
  }

  pause(): void {
    if (this.#playing) this.#setPlaying(false);
  }

  /** Asked when the position has changed. Any change but its own ends the demonstration. */
  carriesOn(): boolean {
    if (this.#jumping) this.#show();
    else if (this.#line.length > 0) {
      this.stop();
      this.#table.advise(undefined);
    }
    return this.#line.length > 0;
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#show();
  }

  #step(): void {
    const jump = this.#line.shift();
    if (!jump) return;
    this.#jumping = true;
    this.#table.send({ play: jump });
    this.#jumping = false;
  }

  #show(): void {
    const { t } = this.#table;
    const [next] = this.#line;
    this.#jumping = false;
    clearTimeout(this.#timer);
    if (!next) {
      this.stop();
      return;
    }
    if (this.#playing) this.#timer = window.setTimeout(() => this.#step(), PACE_MS);
    const step = (): void => {
      this.#playing = false;
      this.#step();
    };
    const actions = [
      {
        label: t(this.#playing ? "show.pause" : "show.resume"),
        run: () => this.#setPlaying(!this.#playing),
      },
      { label: t("show.step"), run: step },
    ];
    this.#table.advise(
      { text: t("show.left", { count: this.#line.length }), actions },
      { arrows: [ends(next)] },
    );
  }
}
