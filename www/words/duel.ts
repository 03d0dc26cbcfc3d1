/** A result that is passed on or compared, in words. */

import type { Duel, Figures } from "../generated/types";
import type { AppWords } from "./app";
import { clockText } from "./messages";
import { dotted } from "./names";

/** The figures that rank it, the weightiest first. Moves count only in a game with a par. */
export function rankedFigures(t: AppWords, figures: Figures): string[] {
  const { perfect, pegsLeft, order, moves, elapsedMs, assisted } = figures;
  const hasPar = order === "moves";
  const finish = perfect
    ? t(hasPar ? "duel.solved" : "scores.perfect")
    : t("duel.left", { count: pegsLeft });
  return [
    finish,
    ...(hasPar ? [t("result.moves", { count: moves })] : []),
    clockText(elapsedMs),
    ...(assisted ? [t("result.assisted")] : []),
  ];
}

export const figuresText = (t: AppWords, figures: Figures): string =>
  dotted(...rankedFigures(t, figures));

export function verdictText(
  t: AppWords,
  { verdict, decider }: Duel,
): { title: string; detail: string } {
  const hasWinner = verdict === "won" || verdict === "lost";
  return {
    title: t(`duel.${verdict}`),
    detail: t(hasWinner ? `duel.${verdict}.${decider}` : `duel.${verdict}.why`),
  };
}
