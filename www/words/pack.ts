/** What a pack's puzzles are called, and what is wrong with its file. */

import { NotUnicode } from "../engine/unicode";
import { EngineError } from "../engine/wasm";
import type { PackFault } from "../generated/types";
import { dateText } from "./dates";
import { errorText, loadFault } from "./errors";
import type { Messages } from "./messages";

type PackWords = Messages<"element" | "extras">;

export const entryName = (t: PackWords, entry: { title: string | null; place: number }): string =>
  entry.title ?? t("pack.puzzle", { count: entry.place });

export const nextDateText = (t: PackWords, date: string): string =>
  t("pack.coming", { date: dateText(t.language, date, { dateStyle: "long" }) });

export function faultText(t: PackWords, { place, title, field, cause }: PackFault): string {
  // The usual message lists every hole, which would crowd the puzzles that do play.
  const why =
    cause.code === "unknownHole"
      ? t("pack.noHole", { value: cause.value })
      : errorText(t, new EngineError(cause));
  const values = { count: place, field, cause: why };
  return title ? t("pack.fault.titled", { ...values, value: title }) : t("pack.fault", values);
}

/** For the page's readers, to whom the file's address and its host's answer mean nothing. */
export function packApology(t: PackWords, error: unknown): string {
  if (error instanceof NotUnicode) return t("pack.unread", { cause: t("pack.notUnicode") });
  return t(error instanceof EngineError ? "pack.unread" : "pack.unloaded", {
    cause: loadFault(t, error),
  });
}

/** For the site's owner. */
export function packFailureText(t: PackWords, address: string, error: unknown): string {
  const failed = (cause: string): string => t("pack.failed", { value: address, cause });
  if (error instanceof NotUnicode) return failed(t("pack.notUnicode"));
  // A browser does not tell a lost connection from a host that refuses this page.
  return failed(error instanceof TypeError ? t("pack.unreachable") : errorText(t, error));
}
