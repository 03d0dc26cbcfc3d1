/** Reads a pack's file back into the entries of a series. */

import { find } from "../engine/catalog";
import { LEVELS } from "../engine/generate";
import { decodeUnicode } from "../engine/unicode";
import type { PackEntrySpec } from "../generated/types";
import { faultText } from "../words/pack";
import type { Entry } from "./series";
import { answerOf, judge } from "./verdict";
import type { BuilderWords } from "./words";

/** A puzzle that was written by hand may lack its solution, which the coach then looks for. */
async function entryOf(t: BuilderWords, puzzle: PackEntrySpec): Promise<Entry> {
  const { place, title, date, setup, level, par, solution } = puzzle;
  const answer = solution ? answerOf(setup, solution, false) : await judge(setup);
  if (typeof answer === "string") throw new Error(t("series.unsolved", { place }));
  const details = {
    title: title ?? undefined,
    date: date ?? undefined,
    level: LEVELS[level ?? -1],
  };
  return { ...answer, ...details, setup, par: par ?? answer.par };
}

/** Rejects at any fault, since the next download would silently lack what could not be read. */
export async function readPackFile(
  t: BuilderWords,
  bytes: Uint8Array,
): Promise<{ title: string; entries: Entry[] }> {
  const { title, puzzles, faults } = find("readPack", decodeUnicode(bytes));
  if (faults[0]) throw new Error(faultText(t, faults[0]));
  const entries = [];
  for (const puzzle of puzzles) entries.push(await entryOf(t, puzzle));
  return { title: title ?? "", entries };
}
