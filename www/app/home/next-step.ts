/** The one thing to do after a round. */

import type { AppPort } from "../../element/port";
import type { Snapshot } from "../../generated/types";
import type { Action } from "../../play/controller";
import type { Note } from "../../play/round-context";
import type { Needs } from "../services";

const goTo = (label: string, address: string, primary = true): Action => ({
  label,
  primary,
  run: () => void (location.hash = address),
});

export const practise = ({ t }: Needs): Action => goTo(t("next.practise"), "#/train/mistake");

export function nextStep(app: Needs, port: AppPort, snapshot: Snapshot): Note | undefined {
  const { t, words } = app;
  const { ending, state, setup, fullGame, shortest, nextGoal: goal } = snapshot;
  const offer = (...actions: Action[]): Note => ({ text: "", actions });
  if (!ending) return undefined;
  if (state.status === "lost") return offer(practise(app));
  const share = goTo(t("next.share"), "#/share");
  if (state.perfect) {
    const fewest = goTo(t("fewest.offer"), `#/fewest/${state.board}/${setup.empty}`, false);
    return offer(...(fullGame && !shortest ? [fewest] : []), share);
  }
  if (!goal) return offer(share);
  const label = t("next.goal", { goal: words(`goal.${goal}`) });
  return offer({ label, primary: true, run: () => port.start({ ...setup, goal }) });
}
