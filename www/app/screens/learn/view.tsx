import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayView } from "../../../views/play-view";
import { defineScreen } from "../../shell/screen";
import { GiveUpDialog } from "../../widgets/main-round-view";
import { ContentsView, step } from "./contents-view";
import { Contents, type LessonScreen, openLearn } from "./state";
import styles from "./style.css";

/** The task above the board, and the remark and the tools below it. */
function LessonView({ state }: { state: LessonScreen }): VNode {
  const { t, visit, controller, lesson } = state;
  const { index, task, marksText, message } = controller.model;
  const [root, stage, tools] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  // The board, the toolbar and the voice are the element's own views, which draw themselves.
  useLayoutEffect(() => {
    const view = new PlayView(root.current as HTMLElement, {
      preferences: () => visit.app.settings,
    });
    stage.current?.append(view.board.root);
    tools.current?.append(view.voice, view.toolbar.root);
    view.follow(controller, () => undefined);
    view.connect(visit.signal, true);
  }, [state]);
  const progress = t("progress", { step: index + 1, count: lesson.exercises.length });
  return (
    <>
      <div class="lesson" ref={root}>
        <div class="lesson-top">
          <div class="lesson-steps" role="img" aria-label={progress}>
            {lesson.exercises.map((_, place) => step(place <= index))}
          </div>
          <p class="lesson-task">{task}</p>
          <p class="spoken">{marksText}</p>
        </div>
        <div class="lesson-stage" ref={stage} />
        <div class="lesson-bottom">
          <p class="lesson-remark" data-tone={message.tone} children={message.text} />
          <div ref={tools} />
        </div>
      </div>
      <GiveUpDialog round={state.mainRound} />
    </>
  );
}

export const learn = defineScreen(
  openLearn,
  ({ state }) =>
    state instanceof Contents ? <ContentsView state={state} /> : <LessonView state={state} />,
  styles,
);
