/**
 * The board of a link, which is played while its screen still loads. The screen then adopts it.
 * It has a box of its own and never moves, since that would cost it the focus and a drag.
 */

import type { AppPort } from "../../element/port";
import { loadOpening, roundAt } from "../../engine/opening";
import { dateOf } from "../../engine/tags";
import type { NewRound } from "../../generated/types";
import { WITHOUT_GOAL_PICKER } from "../../play/round-context";
import { h } from "../../ui/dom";
import { today } from "../../words/dates";
import { appAddress } from "./address";
import type { Preferences } from "./preferences";
import type { Screen } from "./screen";
import { standIn } from "./stand-in";

const identity = ({ slot, tag, origin }: NewRound): string => [slot, tag, origin].join();

export class FirstBoard {
  readonly #port: AppPort;
  readonly #box: HTMLElement;
  /** The round's identity, until the first screen has opened. */
  #offered: string | undefined;

  constructor(port: AppPort, round: NewRound) {
    [this.#port, this.#offered] = [port, identity(round)];
    this.#box = h("div", { id: "first-board" }, port.element);
    document.querySelector("main")?.prepend(this.#box);
    standIn()?.remove();
    const date = dateOf(round);
    // Whoever begins today's puzzle while the daily's own screen loads is left to play on.
    port.round.subscribe((_, { steps = [] }) => {
      const isPlayed = this.#offered && steps.some(({ effect }) => effect !== "loaded");
      if (isPlayed && date && appAddress() === "#/daily")
        history.replaceState(history.state, "", `#/daily/${date}`);
    });
  }

  /** Gives the board to the first screen that opens its round. */
  adopt(round: NewRound): AppPort | undefined {
    if (identity(round) !== this.#offered) return undefined;
    this.#offered = undefined;
    return this.#port;
  }

  /** Leaves the page unless it is this screen's board. Says whether it has stayed. */
  staysFor(screen: Screen): boolean {
    if ("board" in screen && screen.board === this.#port) return true;
    this.#offered = undefined;
    this.#box.remove();
    return false;
  }
}

/** Where there is no round to show, or the module fails, the address waits for its screen. */
export async function findFirstRound(): Promise<NewRound | null> {
  try {
    await loadOpening();
    return roundAt(appAddress(), today());
  } catch (error) {
    console.warn(error);
    return null;
  }
}

export async function openFirstBoard(
  round: NewRound,
  preferences: Preferences,
): Promise<FirstBoard> {
  return new FirstBoard(await preferences.createBoard(round, WITHOUT_GOAL_PICKER), round);
}
