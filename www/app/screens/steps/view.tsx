import { h, type VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ends, positionPicture } from "../../../board/picture";
import { drawStill } from "../../../board/still";
import { find } from "../../../engine/catalog";
import { keepAwake } from "../../../ui/awake";
import { Button } from "../../../ui/controls";
import { ShareBox } from "../../../views/share-box";
import { stepsTop } from "../../../views/steps-top";
import { Dialog } from "../../../widgets/dialog";
import { PENCIL, PRINTER, SHARE, TURN } from "../../../widgets/icons";
import { finishText } from "../../../words/finish";
import { defineScreen } from "../../shell/screen";
import { wholeUrl } from "../../widgets/links";
import { SideBoard } from "../../widgets/side-board";
import { openSteps, type Steps } from "./state";
import styles from "./style.css";

/** What a printer gets in place of the board: a small diagram for each jump. */
function Printout({ state }: { state: Steps }): VNode {
  const { t, line, finish } = state;
  const geometry = state.turning.geometryOf(state.spec);
  const diagrams = useMemo(
    () =>
      [...line.jumps, undefined].map((jump, place) => {
        const { pegs } = find("position", { ...line, jumps: line.jumps.slice(0, place) });
        const marks = { arrows: jump ? [ends(jump)] : [] };
        const picture = { ...positionPicture(geometry, pegs), marks };
        return (
          <li>
            {drawStill<VNode>(h, picture, { plain: true, coordinates: true })}
            {jump ? `${place + 1}. ${jump}` : t("steps.done")}
          </li>
        );
      }),
    [String(geometry.holes)],
  );
  return (
    <div class="printout">
      <p>{finishText(t, finish)}</p>
      <ol>{diagrams}</ol>
    </div>
  );
}

function ShareDialog({ state: { t, address, end, share } }: { state: Steps }): VNode {
  const close = (): void => share(false);
  return (
    <Dialog title={t("steps.share")} close={close}>
      <p class="note">{t("steps.link")}</p>
      <ShareBox t={t} title={t("steps.link")} text={wholeUrl(address)} autofocus />
      {end.chains && [
        <p class="note">{t("share.text")}</p>,
        <ShareBox t={t} title={t("share.text")} text={end.chains} />,
      ]}
      <Button onClick={close} children={t("steps.close")} />
    </Dialog>
  );
}

function StepsView({ state }: { state: Steps }): VNode {
  useLayoutEffect(() => {
    const { t, board, controller, visit } = state;
    const top = stepsTop(t, board.element.shadowRoot as ShadowRoot, [
      { label: t("turn"), icon: TURN, run: state.turn },
      { label: t("steps.correct"), icon: PENCIL, run: state.correct },
      { label: t("steps.print"), icon: PRINTER, run: () => print() },
      { label: t("share.send"), icon: SHARE, run: () => state.share() },
    ]);
    board.present(controller, top);
    keepAwake(visit.signal);
  }, [state]);
  return (
    <>
      <SideBoard state={state} />
      <Printout state={state} />
      {state.isSharing && <ShareDialog state={state} />}
    </>
  );
}

export const steps = defineScreen(openSteps, StepsView, styles);
