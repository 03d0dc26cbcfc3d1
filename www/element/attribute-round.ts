/** Keeps the round in step with the attributes that describe it. */

import { puzzleGoal } from "../engine/game";
import { EngineError } from "../engine/wasm";
import type { NewRound, SetupSpec } from "../generated/types";
import type { RoundController } from "../play/round";
import { errorText } from "../words/errors";
import { lazyPart } from "./lazy-part";
import type { Options } from "./options";
import { appHooks } from "./port";

/** The engine names the field of a setup. Only `daily` can be wrong in another way. */
const attributeAtFault = (error: unknown): string =>
  error instanceof EngineError && "field" in error.failure ? error.failure.field : "daily";

const describedRound = ({ daily, setup }: Options, goal?: string): NewRound =>
  daily && lazyPart.loaded
    ? lazyPart.loaded.extras.dailyRound(daily)
    : { setup: { ...setup, goal }, slot: "main", anyStart: appHooks.resumesAnyStart };

/** A full game keeps the goal that the player chose last. A puzzle has one of its own. */
const goalOf = ({ goal, isPuzzle, setup, solution }: Options): string | undefined =>
  goal ?? (isPuzzle ? puzzleGoal(setup, solution) : undefined);

export class AttributeRound {
  readonly #round: RoundController;
  #applied: Options | undefined;
  /** The last setup that the engine accepted. Going back to it after a bad one changes nothing. */
  #accepted = "";
  #setupFault: unknown;
  #goalFault: unknown;

  /** With `applied`, those attributes count as applied already, and open no round. */
  constructor(round: RoundController, applied?: Options) {
    this.#round = round;
    this.#applied = applied;
  }

  /** Applies what has changed, and returns a sentence for each bad attribute. */
  apply(options: Options): string[] {
    const round = this.#round;
    const { t } = round.options;
    const { mode, setup, daily, pack, storageKey } = options;
    const goal = goalOf(options);
    const written = JSON.stringify(setup);
    const before = this.#applied;
    this.#applied = options;
    const faultOf = (act: () => unknown): unknown => {
      try {
        act();
        return undefined;
      } catch (error) {
        return error;
      }
    };
    const applyGoal = (): unknown => goal && faultOf(() => round.send({ setGoal: goal }));

    if (
      before?.mode !== mode ||
      before.storageKey !== storageKey ||
      before.daily !== daily ||
      before.pack !== pack
    ) {
      // The goal goes in with the setup, so that opening a page writes nothing.
      this.#goalFault = this.#setupFault = undefined;
      if (faultOf(() => round.send({ open: describedRound(options, goal) }))) {
        this.#setupFault = faultOf(() => round.send({ open: describedRound(options) }));
        // Show the board that was meant if possible, since the message may name its holes.
        const { board, holes, lattice } = setup;
        const open = (setup: SetupSpec) => () => round.send({ open: { setup, slot: "main" } });
        if (this.#setupFault && faultOf(open({ board, holes, lattice }))) open({})();
        this.#goalFault = applyGoal();
      }
    } else if (!daily && !pack) {
      const isAnother = written !== JSON.stringify(before.setup);
      if (isAnother)
        this.#setupFault =
          written !== this.#accepted &&
          faultOf(() => round.send({ load: { setup, unfinished: true } }));
      const isNewPuzzle = isAnother && options.isPuzzle && !options.goal && !this.#setupFault;
      if (goal !== goalOf(before) || isNewPuzzle) this.#goalFault = applyGoal();
    }
    if (!this.#setupFault) this.#accepted = written;
    const refused = [this.#setupFault, this.#goalFault].filter(Boolean);
    return [
      ...refused.map((error) =>
        t("attribute.refused", {
          name: attributeAtFault(error),
          cause: errorText(t, error),
        }),
      ),
      ...options.bad.map((bad) => t("attribute.unknown", { ...bad })),
    ];
  }
}
