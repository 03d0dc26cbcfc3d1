/** What boards, puzzles and rounds are called. */

import { keptName } from "../engine/board-path";
import { readTag } from "../engine/tags";
import type { KeptBoard, SetupSpec } from "../generated/types";
import type { AppWords } from "./app";
import { dateText } from "./dates";
import { clockText, type Messages } from "./messages";

/** The catalogue has a name for each of the engine's board ids. */
export const boardName = (t: Messages<"app">, id = ""): string =>
  t(`board.${id}` as "board.english");

/** A puzzle's id is its chapter and its place, or the name of a figure. */
export const chapterOf = (id: string): string => /^(.+)-\d+$/.exec(id)?.[1] ?? "figures";

/** Such a chapter has its board's id and name. */
export const isBoardChapter = (id: string): boolean => id !== "figures" && id !== "ladder";

export const chapterName = (t: Messages<"app" | "puzzles">, id: string): string =>
  isBoardChapter(id) ? boardName(t, id) : t(id as "ladder");

export function puzzleName(t: Messages<"app" | "puzzles">, id: string): string {
  const [chapter, count] = [chapterOf(id), Number(id.split("-").at(-1))];
  if (chapter === "figures") return t(`figure.${id}` as "figure.cross");
  if (chapter === "ladder") return t("ladder.rung", { count });
  return t("chapter.puzzle", { chapter: chapterName(t, chapter), count });
}

export function roundName(
  t: AppWords,
  { tag, setup }: { tag: string | null; setup: SetupSpec },
  keptBoards: KeptBoard[] = [],
): string {
  const { kind, id } = readTag(tag);
  if (kind === "fewest") return `${t("fewest")}, ${boardName(t, setup.board)}`;
  if (kind === "puzzle") return puzzleName(t, id);
  if (kind === "daily") return `${t("daily")}, ${shortDate(t, id)}`;
  if (setup.pegs) return t("link.position");
  return keptName(keptBoards, setup) ?? boardName(t, setup.board);
}

export const shortDate = ({ language }: AppWords, date: string): string =>
  dateText(language, date, { day: "numeric", month: "short" });

/** Unlike `Intl.DateTimeFormat`, this does not throw at an absurd date from an edited backup. */
export const finishDate = (t: AppWords, { finishedAt }: { finishedAt: number }): string =>
  new Date(finishedAt).toLocaleDateString(t.language, { dateStyle: "medium" });

/** Tier 0 is a perfect game, and any other tier is the number of pegs left. */
export const tierName = (t: AppWords, tier: number): string =>
  tier === 0 ? t("scores.perfect") : t("scores.pegs", { count: tier });

export const resultText = (
  t: AppWords,
  { pegsLeft, perfect, elapsedMs }: { pegsLeft: number; perfect: boolean; elapsedMs: number },
): string => `${tierName(t, perfect ? 0 : pegsLeft)} · ${clockText(elapsedMs)}`;

/** Joins the parts that are there, as in "5 moves · Par 5". */
export const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");
