/** Keeps the round in step with the attributes that describe it. */

import { EngineError } from "../engine/wasm";
import type { Command } from "../generated/types";
import type { Options } from "./options";
import type { Table } from "./table";
import { errorText } from "./wording";

function attributeAtFault(error: unknown, { setup }: Options): string {
  const failure = error instanceof EngineError ? error.failure : undefined;
  if (failure?.code === "unknownBoard") return "board";
  if (failure?.code === "unknownGoal") return "goal";
  const value = failure && "value" in failure ? failure.value.replace(/…$/, "") : undefined;
  const single = (["empty", "target"] as const).find(
    (name) => value && setup[name]?.startsWith(value),
  );
  return single ?? "pegs";
}

export class AttributeRound {
  readonly #table: Table;
  #applied: Options | undefined;
  #setupFault: string | undefined;
  #goalFault: string | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Applies what has changed, and returns a sentence for each bad attribute. */
  apply(): string[] {
    const { options, t } = this.#table;
    const before = this.#applied;
    this.#applied = options;
    const reopen = !before || before.storageKey !== options.storageKey;
    if (before && reopen) this.#table.changeStorage();
    const attempt = (command: Command): string | undefined => {
      try {
        this.#table.send(command);
        return undefined;
      } catch (error) {
        return t("attribute.refused", {
          name: attributeAtFault(error, options),
          cause: errorText(t, error),
        });
      }
    };

    const { setup, goal } = options;
    if (reopen) {
      // The goal goes in with the setup, so that opening a page writes nothing.
      this.#goalFault = this.#setupFault = undefined;
      if (attempt({ open: { setup: { ...setup, goal } } })) {
        this.#setupFault = attempt({ open: { setup } });
        if (this.#setupFault) attempt({ open: { setup: {} } });
        if (goal) this.#goalFault = attempt({ setGoal: goal });
      }
    } else {
      if (JSON.stringify(setup) !== JSON.stringify(before.setup))
        this.#setupFault = attempt({ load: { setup } });
      if (goal !== before.goal) this.#goalFault = goal && attempt({ setGoal: goal });
    }
    const others = options.bad.map((bad) => t("attribute.unknown", { ...bad }));
    return [this.#setupFault, this.#goalFault, ...others].filter((it) => it !== undefined);
  }
}
