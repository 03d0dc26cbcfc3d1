import { EngineError } from "../engine/wasm";
import type { Values, Words } from "./messages";

/** Why something did not load, for a player. The file and its status are in the console. */
export const loadFault = (t: Words, error: unknown): string =>
  error instanceof EngineError
    ? errorText(t, error)
    : (knownFault(t, error) ?? t("load.unavailable"));

/** Browsers word these in English. A request that gets no answer is a TypeError in all of them. */
function knownFault(t: Words, error: unknown): string | undefined {
  const hasStalled = error instanceof DOMException && error.name === "TimeoutError";
  if (error instanceof TypeError || hasStalled) return t("load.offline");
  return error instanceof WebAssembly.CompileError ? t("load.damaged") : undefined;
}

/** Any error as a sentence. The messages for backups and links are in the app's `screens.json`, and those for packs in `extras.json`. */
export function errorText(t: Words, error: unknown): string {
  if (!(error instanceof EngineError))
    return knownFault(t, error) ?? (error instanceof Error ? error.message : String(error));
  const { failure } = error;
  const reason = "reason" in failure ? t(`refusal.${failure.reason}`) : "";
  const ids = "styles" in failure ? failure.styles.split(/, */) : [];
  const styles = ids.map((id) => t(`style.${id}` as "style.rowColumn")).join("; ");
  return t(`error.${failure.code}` as "error.noPegs", { ...(failure as Values), reason, styles });
}
