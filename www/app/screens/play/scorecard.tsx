/** The two results of a challenge, side by side under the banner. */

import { render, type VNode } from "preact";
import type { AppPort } from "../../../element/port";
import type { Duel } from "../../../generated/types";
import { Icon } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { adoptStyles } from "../../../ui/styles";
import { TROPHY } from "../../../widgets/icons";
import type { AppWords } from "../../../words/app";
import { rankedFigures } from "../../../words/duel";
import { dotted } from "../../../words/names";
import type { Challenge } from "./puzzle";
import styles from "./scorecard.css";

export function Scorecard({ t, duel }: { t: AppWords; duel: Duel }): VNode {
  const side = (whose: "own" | "theirs", isWinner: boolean): VNode => {
    const [finish, ...rest] = rankedFigures(t, duel[whose]);
    return (
      <div class={isWinner ? "winner" : ""}>
        <dt>
          {isWinner && <Icon path={TROPHY} />}
          {t(`duel.${whose}`)}
          {isWinner && <span class="spoken">, {t("duel.winner")}</span>}
        </dt>
        <dd>
          <b>{finish}</b> <span>{dotted(...rest)}</span>
        </dd>
      </div>
    );
  };
  return (
    <dl>
      {side("own", duel.verdict === "won")}
      {side("theirs", duel.verdict === "lost")}
    </dl>
  );
}

/** Keeps the scorecard in step with the board. Returns a function that takes it away. */
export function showScorecard(board: AppPort, { t, duel: duelNow }: Challenge): () => void {
  const holder = h("div", { class: "scorecard", role: "group", "aria-label": t("duel.results") });
  adoptStyles(styles, board.element.shadowRoot as ShadowRoot);
  board.top.append(holder);
  const show = (): void => {
    const duel = duelNow();
    holder.hidden = !duel;
    render(duel && <Scorecard t={t} duel={duel} />, holder);
  };
  show();
  const unsubscribe = board.round.subscribe(show);
  return () => (unsubscribe(), holder.remove());
}
