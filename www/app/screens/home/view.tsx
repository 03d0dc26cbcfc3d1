/** The daily puzzle and training, one tap from the board. */

import type { VNode } from "preact";
import { Icon } from "../../../ui/controls";
import { CALENDAR, CALENDAR_OPEN, TARGET } from "../../../widgets/icons";
import { today } from "../../../words/dates";
import { defineScreen } from "../../shell/screen";
import { dailyFacts } from "../../widgets/daily";
import { Home } from "./state";
import styles from "./style.css";

function Shortcuts({ state }: { state: Home }): VNode {
  const { t } = state.visit;
  const { isDone, streak: count } = state.daily;
  return (
    <div class="shortcuts">
      <a
        class={isDone ? "done" : ""}
        href={isDone ? "#/daily" : `#/daily/${today()}`}
        tabindex={0}
        aria-label={[t("home.daily"), ...dailyFacts(t, state.daily)].join(", ")}
      >
        <Icon path={isDone ? CALENDAR : CALENDAR_OPEN} />
        {t("home.daily")} {count > 0 && <b>{count}</b>}
      </a>
      <a href="#/train" tabindex={0}>
        <Icon path={TARGET} />
        {t("home.train")}
      </a>
    </div>
  );
}

export const home = defineScreen((visit) => new Home(visit), Shortcuts, styles);
