import type { VNode } from "preact";
import { HolePicker } from "../../../editor/tools";
import { drawingPath } from "../../../engine/board-path";
import { startToken } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import { Button, Icon } from "../../../ui/controls";
import { CLOSE } from "../../../ui/icons";
import { PEGS, PENCIL, SHARE, STAIRS, TICK } from "../../../widgets/icons";
import { Badge, Caption, Row } from "../../../widgets/layout";
import { defineScreen } from "../../shell/screen";
import { GiveUpDialog } from "../../widgets/main-round-view";
import { problemsAmong } from "../../widgets/pairs";
import { NamingDialog } from "./naming-view";
import { StartChoice } from "./state";
import styles from "./style.css";

function Legend({ state }: { state: StartChoice }): VNode {
  const { t } = state;
  if (state.search === "failed")
    return <Button onClick={state.searchAgain}>{t("load.retry")}</Button>;
  if (state.search === "thinking")
    return (
      <progress max={100} value={state.verdicts?.percent ?? 0} aria-label={t("start.thinking")} />
    );
  const [impossible] = state.starts("impossible");
  const [unknown] = state.starts("unknown");
  return (
    <>
      {impossible && [<Icon path={CLOSE} />, t("start.key")]}
      {unknown && [<span class="ring" />, t("start.unknown")]}
      {!impossible && !unknown && t("start.allSolvable")}
    </>
  );
}

/** Each finish, with its fewest moves and a tick if the player has done it. */
function Finishes({ state }: { state: StartChoice }): VNode {
  const { t, finishes, finish } = state;
  if (!finish) return <div class="finishes" />;
  return (
    <div class="finishes" role="radiogroup" aria-label={t("start.finish")}>
      <p aria-hidden="true">
        <b>{t("start.finish")}</b>
        {finish.pair && <small>{t("start.moves")}</small>}
      </p>
      {finishes.map(({ hole, isOpen, pair }) => {
        const moves = pair?.par && t("result.moves", { count: pair.par });
        const about = isOpen ? t("start.unknown") : moves;
        return (
          <label key={hole}>
            <input
              type="radio"
              class="over-label"
              name="finish"
              aria-label={[hole, about, pair?.solved && t("medal.solved")]
                .filter(Boolean)
                .join(", ")}
              checked={hole === finish.hole}
              onChange={() => state.chooseFinish(hole)}
            />
            <span aria-hidden="true">
              <b>
                {hole}
                {pair?.solved && <Icon path={TICK} />}
              </b>
              <small>{isOpen ? "?" : pair?.par}</small>
            </span>
          </label>
        );
      })}
    </div>
  );
}

function Collection({ state: { t, board, pairs } }: { state: StartChoice }): VNode {
  const problems = problemsAmong(pairs);
  const [count, total] = [problems.filter((it) => it.solved).length, problems.length];
  return (
    <div class="card">
      <Row href={`#/boards/${board.geometry.id}/problems`}>
        <Badge icon={STAIRS} />
        <Caption
          title={t("problems", { count: total })}
          about={t("puzzles.progress", { count, total })}
        />
      </Row>
    </div>
  );
}

function DrawnBoardTools({ state: { t, board, setup } }: { state: StartChoice }): VNode {
  const token = startToken({ ...setup, goal: setup.goal ?? "hard" });
  const link = (href: string, icon: string, text: string): VNode => (
    <a href={href} children={[<Icon path={icon} />, text]} />
  );
  return (
    <div class="tools">
      {link(`#/draw/${drawingPath(find("drawing", board.setup))}`, PENCIL, t("draw.holes"))}
      {link(`#/editor/${token}`, PEGS, t("editor.pegs"))}
      {link(`#/share/${token}`, SHARE, t("share.send"))}
    </div>
  );
}

function StartView({ state }: { state: StartChoice }): VNode {
  const { t, naming, isPlayable, why, finish } = state;
  const labels = { name: t("start.choose"), keys: t("picker.keys"), hole: state.holeLabel };
  return (
    <>
      <div class="page">
        <p class="note centred">{t("start.choose")}</p>
        <div class="workbench">
          <HolePicker picture={state.picture} labels={labels} press={state.choose} />
          <div class="stack">
            <Finishes state={state} />
            <p class="verdict" role="status">
              <span>
                {state.explanation} {why && <a href={why}>{t("why")}</a>}
              </span>
            </p>
            <div class="actions paired">
              <Button class="chip primary" disabled={!isPlayable} onClick={state.play}>
                {t("play")}
              </Button>
              {naming ? (
                <Button onClick={naming.open}>{t(naming.name ? "keep.rename" : "keep")}</Button>
              ) : (
                <Button
                  disabled={!finish?.pair?.par}
                  onClick={state.playFewest}
                  children={t("fewest")}
                />
              )}
            </div>
            <p class="note legend" children={<Legend state={state} />} />
            {naming && <DrawnBoardTools state={state} />}
          </div>
        </div>
        {!naming && <Collection state={state} />}
      </div>
      {naming?.isOpen && <NamingDialog naming={naming} />}
      <GiveUpDialog round={state.mainRound} />
    </>
  );
}

export const start = defineScreen((visit) => new StartChoice(visit), StartView, styles);
