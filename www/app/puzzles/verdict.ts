/** Whether a setup can be played down to one peg in its target. */

import { find } from "../../engine/catalog";
import type { SetupSpec } from "../../generated/types";

export type Verdict = "tooFew" | "parity" | "solvable" | "impossible" | "thinking" | "unknown";

function withoutSearch(setup: SetupSpec): Verdict | undefined {
  if (setup.pegs && setup.pegs.length < 2) return "tooFew";
  if (!find("finishes", setup).includes(setup.target ?? "")) return "parity";
  return find("solution", { setup, tag: null }) ? "solvable" : undefined;
}

/** Announces something at once, so that no earlier verdict lingers, and nothing after an abort. */
export async function judge(
  setup: SetupSpec,
  announce: (verdict: Verdict) => void,
  signal: AbortSignal,
): Promise<void> {
  const verdict = withoutSearch(setup);
  announce(verdict ?? "thinking");
  if (verdict) return;
  const found = await Promise.resolve<Verdict>("unknown"); // COACH
  if (!signal.aborted) announce(found);
}
