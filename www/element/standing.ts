/** Shows a result's standing on an element, with the honours of a first perfect game. */

import type { Store } from "../engine/game";
import { hasMoved } from "../play/controller";
import type { RoundController } from "../play/round";
import type { Note } from "../play/round-context";
import { type PerfectWords, sayStanding } from "../play/standing";
import { pageAddress } from "../ui/page-address";
import { SHARE } from "../ui/share-icons";
import { shareOr } from "../ui/share-sheet";
import { adoptStyles } from "../ui/styles";
import { openResult } from "../views/dialogs";
import { showHonours } from "../views/honours";
import type { RoundView } from "../views/round-view";
import { loadExtraWords } from "../words/extras";
import { clockText } from "../words/messages";
import extraStyles from "./extras/extras.css";

/** The parts of an element's game that this needs. */
interface Game {
  round: RoundController;
  store: Store;
  view: RoundView;
  top: HTMLElement;
}

/** The result that each game has last honoured. */
const honoured = new WeakMap<Game, { result: string | null; remove: () => void }>();

function share({ round, view }: Game, t: PerfectWords): void {
  const line = t("first.shared", { time: clockText(round.snapshot.state.elapsedMs) });
  const text = [line, pageAddress()].filter(Boolean).join("\n");
  const showText = async (): Promise<void> => {
    adoptStyles(extraStyles, view.root.getRootNode() as ShadowRoot);
    openResult(view.root, await loadExtraWords(t.language), text);
  };
  shareOr(text, showText).catch(() => undefined);
}

function honour(game: Game, t: PerfectWords, isNews: boolean): Partial<Note> {
  const { round, view } = game;
  const { result, state } = round.snapshot;
  const before = honoured.get(game);
  before?.remove();
  // Undo and Redo make no second first.
  const isFresh = isNews && before?.result !== result;
  const stop = new AbortController();
  showHonours(view.root, game.top, state.target, isFresh, stop.signal);
  const unsubscribe = round.subscribe((_, { steps }) => steps?.some(hasMoved) && stop.abort());
  stop.signal.addEventListener("abort", unsubscribe);
  honoured.set(game, { result, remove: () => stop.abort() });
  const run = (): void => share(game, t);
  return { quiet: !isFresh, share: { label: t("first.share"), icon: SHARE, primary: true, run } };
}

/** `isNews`: the round has just ended, as opposed to having been opened at its end. */
export const showStanding = (game: Game, isNews: boolean): Promise<void> =>
  sayStanding(game.round, game.store, (t) => honour(game, t, isNews));
