/** Reads a pack's file back into the entries of a series. */

import { find } from "../engine/catalog";
import { LEVELS } from "../engine/generate";
import { decodeUnicode } from "../engine/unicode";
import type { PackEntrySpec, Wording } from "../generated/types";
import { faultText } from "../words/pack";
import type { Entry, Head } from "./series";
import { answerOf, judge } from "./verdict";
import type { BuilderWords } from "./words";

/** A puzzle that was written by hand may lack its solution, which the coach then looks for. */
async function entryOf(t: BuilderWords, puzzle: PackEntrySpec, wording?: Wording): Promise<Entry> {
  const { place, date, setup, level, par, solution } = puzzle;
  const answer = solution ? answerOf(setup, solution, false) : await judge(setup);
  if (typeof answer === "string") throw new Error(t("series.unsolved", { place }));
  const details = {
    title: wording?.title ?? undefined,
    ownFields: wording?.ownFields,
    date: date ?? undefined,
    level: LEVELS[level ?? -1],
  };
  return { ...answer, ...details, setup, par: par ?? answer.par };
}

/** Rejects at any fault, since the next download would silently lack what could not be read. */
export async function readPackFile(
  t: BuilderWords,
  bytes: Uint8Array,
): Promise<{ head: Head; entries: Entry[] }> {
  const text = decodeUnicode(bytes);
  const { puzzles, faults } = find("readPack", text);
  if (faults[0]) throw new Error(faultText(t, faults[0]));
  const wording = find("packWording", text);
  const entries = [];
  for (const puzzle of puzzles)
    entries.push(await entryOf(t, puzzle, wording.puzzles[puzzle.place - 1]));
  return { head: { ...wording.pack, title: wording.pack.title ?? "" }, entries };
}
