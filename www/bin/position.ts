/** The position that a command is about: from its options, or from a text as the paste box reads it. */

import type { Setup } from "../element/api";
import { boardPath } from "../engine/board-path";
import { setupOfLink } from "../engine/boards";
import { find } from "../engine/catalog";
import { EngineError } from "../engine/wasm";
import "../generated/app-assets";
import type { RoundSpec, SetupSpec } from "../generated/types";
import { call } from "../headless/call";
import { checkSetup } from "../headless/check";
import { errorText } from "../words/errors";
import { loadMessages } from "../words/messages";
import { hasInput, readText } from "./input";
import { type Values, wholeNumber } from "./options";
import { boardText } from "./text";

const NO_POSITION =
  "no position was given: name a file, pipe one in, or use --board, --empty or --pegs";

/** Every round that the text may mean, for someone who stands at `setup`. */
function roundsIn(text: string, setup: SetupSpec): RoundSpec[] {
  const pasted = find("readText", { round: { setup, jumps: [] }, text });
  if ("slip" in pasted) throw new EngineError(pasted.slip.error);
  if ("readings" in pasted) return pasted.readings.map(({ setup, jumps }) => ({ setup, jumps }));
  const link = find("readLink", pasted.link);
  if ("result" in link) return [link.result.round];
  return ["round" in link ? link.round : { setup: setupOfLink(link), jumps: [] }];
}

/** Those that agree with the options, which are never silently overruled. */
function fitting(rounds: RoundSpec[], given: SetupSpec, values: Values): RoundSpec[] {
  const hasStart = (values.empty ?? values.pegs) !== undefined;
  const hasBoard = hasStart || (values.board ?? values.holes) !== undefined;
  const describe = (it: SetupSpec): string =>
    JSON.stringify([hasBoard && boardPath(it), hasStart && [it.empty, it.pegs]]);
  const kept = rounds.filter(({ setup }) => describe(setup) === describe(given));
  if (kept.length > 0) return kept;
  throw new Error(`the text gives another ${hasStart ? "start" : "board"} than the options do`);
}

function choose(setups: SetupSpec[], reading?: number): SetupSpec {
  const chosen = setups[(reading ?? (setups.length === 1 ? 1 : 0)) - 1];
  if (chosen) return chosen;
  const choices = setups.map((it, place) => `--reading ${place + 1}\n${boardText(it)}`);
  const cause = reading === undefined ? "the text fits more than one position" : "no such reading";
  throw new Error([`${cause}; choose among these:`, ...choices].join("\n\n"));
}

/** With every default spelled out. */
export async function readPosition(values: Values, file?: string): Promise<Setup> {
  const { board, holes, lattice, empty, pegs, target } = values;
  const start = { board, holes, lattice, empty, pegs };
  const hasOptions = Object.values({ ...start, target }).some((it) => it !== undefined);
  // The target may lie on a board that only the text names.
  const given = await call(undefined, () => checkSetup(start));
  const mayPipe = file === undefined && (empty ?? pegs) === undefined;
  const source = mayPipe && (await hasInput(!hasOptions)) ? "-" : file;
  const text = source === undefined ? "" : await readText(source);

  const t = await loadMessages(["element", "screens"], "en");
  try {
    if (text.trim() === "") {
      if (file !== undefined) throw new Error(`${file === "-" ? "standard input" : file} is empty`);
      if (!hasOptions) throw new Error(NO_POSITION);
      return checkSetup({ ...start, target }) as Setup;
    }
    const aim = target === undefined ? {} : { target, goal: "hard" };
    const ends = fitting(roundsIn(text, given), given, values).map((round) => ({
      ...round.setup,
      empty: undefined,
      pegs: find("position", round).pegs,
    }));
    return checkSetup({ ...choose(ends, wholeNumber(values, "reading")), ...aim }) as Setup;
  } catch (error) {
    throw new Error(errorText(t, error), { cause: error });
  }
}
