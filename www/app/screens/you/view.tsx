import type { VNode } from "preact";
import { Icon } from "../../../ui/controls";
import { Segments } from "../../../widgets/form";
import { SLIDERS, SYNC } from "../../../widgets/icons";
import { defineScreen, type Opener } from "../../shell/screen";
import { ProgressView } from "./progress-view";
import { ScoresView } from "./scores-view";
import { openDailyRanking, openYou, type Part, type You } from "./state";
import styles from "./style.css";

function YouView({ state }: { state: You }): VNode {
  const { t, account, progress, scores } = state;
  const name = (part: Part): string =>
    account && part === "everyone"
      ? account.t(part)
      : t(part === "progress" ? "menu.progress" : "menu.scores");
  return (
    <div class="page wide">
      <div class="you-top">
        <div class="actions">
          <a class="chip" href="#/sync" children={[<Icon path={SYNC} />, t("menu.sync")]} />
          <a class="chip" href="#/settings">
            <Icon path={SLIDERS} />
            {t("menu.settings")}
          </a>
        </div>
        <Segments
          label={t("you.show")}
          values={state.parts}
          text={name}
          chosen={state.part}
          choose={state.choose}
        />
      </div>
      {progress && <ProgressView state={progress} />}
      {scores && <ScoresView state={scores} />}
    </div>
  );
}

/** Opens the place on one of its parts. */
export const you = (part: Part): Opener =>
  defineScreen((visit) => openYou(visit, part), YouView, styles);

export const dailyRanking = defineScreen(
  openDailyRanking,
  ({ state }) => <div class="page wide" children={<ScoresView state={state} />} />,
  styles,
);
