/** Whether a setup can be played down to one peg in its target. */

import { find } from "../../engine/catalog";
import { askCoach } from "../../engine/coach";
import type { SetupSpec } from "../../generated/types";

export type Verdict =
  "tooFew" | "parity" | "elsewhere" | "solvable" | "impossible" | "thinking" | "unknown" | "failed";

function withoutSearch(setup: SetupSpec): Verdict | undefined {
  if (setup.pegs && setup.pegs.length < 2) return "tooFew";
  const finishes = find("finishes", setup);
  if (finishes.length === 0) return "parity";
  if (!finishes.includes(setup.target ?? "")) return "elsewhere";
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
  const found = await askCoach("hint", { setup, jumps: [] }, signal).then(
    ({ winnable }): Verdict =>
      winnable === null ? "unknown" : winnable ? "solvable" : "impossible",
    (): Verdict => "failed",
  );
  if (!signal.aborted) announce(found);
}
