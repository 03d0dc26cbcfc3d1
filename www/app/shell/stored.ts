import type { Settings } from "../../generated/types";

/** The prefix of every key that the app stores. */
export const STORAGE_KEY = "peg-solitaire";

/** Reads these settings unchecked, since the first paint cannot wait for the engine. */
export function peekSettings(): Partial<Settings> {
  try {
    const text = localStorage.getItem(`${STORAGE_KEY}:v2:settings`) ?? "";
    const { theme, look, language } = (JSON.parse(text) as { data: Settings }).data;
    return { theme, look, language: typeof language === "string" ? language : null };
  } catch {
    return {};
  }
}

export const isRoundKey = (key: string): boolean =>
  key.startsWith(STORAGE_KEY) && key.includes(":round");

/** Whether any round is saved. Only the engine can tell if it belongs on the main board. */
export function mayHaveRound(): boolean {
  try {
    return Object.keys(localStorage).some(isRoundKey);
  } catch {
    return false;
  }
}
