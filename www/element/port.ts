/** What the app's screens may do with an element, beyond its public interface. */

import type { NewRound, RoundSpec, SetupSpec, Snapshot } from "../generated/types";
import type { Controller, ViewModel } from "../play/controller";
import type { Commentary, RoundController } from "../play/round";
import { type Attributes, h } from "../ui/dom";
import type { Top } from "../views/round-view";
import type { PegSolitaireElement } from "./api";

/** A round to review. A retry keeps all of it but the later jumps. */
export interface Reviewed extends RoundSpec, Omit<NewRound, keyof RoundSpec> {
  /** Open at the first jump, not at the worst. */
  fromStart?: boolean;
  /** Open by playing out this solution. */
  solution?: string[];
}

export interface AppPort {
  readonly element: PegSolitaireElement;
  readonly snapshot: Snapshot;
  /** Discards the round on the board, and starts a new one. */
  start(setup: SetupSpec): void;
  /** Fetches what a review needs, so that it opens at once. */
  loadReview(): Promise<unknown>;
  /** With `onExit`, the review is the whole screen, and the caller moves on from it. */
  review(round: Reviewed, onExit?: (isRetry: boolean) => void): void;
  annotate(commentary: Commentary): void;
  readonly round: RoundController;
  /** Holds the status bar and the banner. A screen may add to it. */
  readonly top: HTMLElement;
  /** Shows a controller that builds on the round, as training does, in place of the round's own. */
  present<Model extends ViewModel>(controller: Controller<Model>, top: Top<Model>): void;
  focus(): void;
}

/** What the app does for the elements on its page. Anywhere else, this stays empty. */
export const appHooks: {
  lessonAddress?: (id: string) => string;
  /** Lets Back close a review. Returns a function to call once the review has closed. */
  cover?: (close: () => void) => () => void;
  /** Keys reach the game without a focus in it. */
  ownsKeys?: boolean;
  /** The main board takes up its saved round, whichever board and start the player chose. */
  resumesAnyStart?: boolean;
} = {};

/** The elements that open no round from their attributes, since their screen opens one. */
export const blankBoards = new WeakSet<Element>();

export const ports = new WeakMap<Element, AppPort>();

export async function portOf(element: PegSolitaireElement): Promise<AppPort> {
  await element.ready;
  return ports.get(element) as AppPort;
}

/** Makes an element for a screen. It opens `round` if that is given, and no other. */
export async function createBoard(attributes: Attributes, round?: NewRound): Promise<AppPort> {
  const element = h("peg-solitaire", attributes);
  blankBoards.add(element);
  const port = await portOf(element);
  if (round) port.round.send({ open: round });
  return port;
}
