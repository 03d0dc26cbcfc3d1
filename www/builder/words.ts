import { LEVELS } from "../engine/generate";
import type { Level } from "../generated/types";
import { APP_CATALOGUES } from "../words/app";
import { loadMessages, type Messages } from "../words/messages";

const CATALOGUES = ["extras", ...APP_CATALOGUES, "builder"] as const;
export type BuilderWords = Messages<(typeof CATALOGUES)[number]>;

export const loadBuilderWords = (language: string): Promise<BuilderWords> =>
  loadMessages([...CATALOGUES], language);

export const levelName = (t: BuilderWords, level: Level): string =>
  t(`level.${LEVELS.indexOf(level)}` as "level.0");
