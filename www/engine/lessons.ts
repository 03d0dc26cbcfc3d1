/** The lessons' engine, as typed calls. */

import initialise, * as wasm from "../generated/lessons";
import type { Lesson, LessonsReply, LessonVerdict } from "../generated/types";
import { callEngine, wasmLoader } from "./wasm";

const load = wasmLoader("lessons.wasm", initialise);

type Answer<Name extends string> = Extract<LessonsReply, Record<Name, unknown>>;

/** The tutorial and then the lessons, in the order of teaching. */
export async function loadLessons(): Promise<Lesson[]> {
  await load();
  return (callEngine(wasm.lessons) as Answer<"lessons">).lessons;
}

/** Needs `loadLessons` first. */
export function judge(exercise: string, jumps: string[]): LessonVerdict {
  return (callEngine(() => wasm.judge(exercise, jumps.join(" "))) as Answer<"judge">).judge;
}
