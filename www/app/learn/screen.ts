/** `#/learn` lists the lessons, and `#/learn/<lesson>/<step>` plays one. */

import { loadLessons } from "../../engine/lessons";
import { LessonController, type LessonSetting } from "../../play/lesson";
import { adoptStyles } from "../../ui/styles";
import { loadMessages } from "../../words/messages";
import { replaceMainRound } from "../main-round";
import type { Screen, Visit } from "../services";
import { onStale } from "../stale";
import { contents } from "./contents";
import styles from "./learn.css";
import { lessonView } from "./view";

adoptStyles(styles);

export default async function learn(
  visit: Visit<"records" | "settings" | "changeSettings" | "router" | "mainBoard">,
): Promise<Screen> {
  const {
    app,
    path: [id, step],
    signal,
  } = visit;
  const [lessons, t, records] = await Promise.all([
    loadLessons(),
    loadMessages("learn", app.t.language),
    app.records(),
  ]);
  const lesson = lessons.find((it) => it.id === id);
  if (!lesson) {
    onStale(() => void app.router.show(), signal);
    return {
      title: t("menu.lessons"),
      content: contents(app, records.ask("progress", null), t, lessons, Boolean(id)),
    };
  }
  if (!app.settings.tutorialAnswered) app.changeSettings({ tutorialAnswered: true });
  const next = lessons[lessons.indexOf(lesson) + 1];
  // None of these leaves the lesson behind for Back to walk through.
  const toGame = (): void => app.router.up("#/");
  const exits = {
    game: () => {
      if (app.mainBoard.state.status !== "playing") app.mainBoard.restart();
      toGame();
    },
    hard: () => void replaceMainRound(visit, { board: "english", goal: "hard" }, toGame),
    list: () => app.router.up("#/learn"),
    next: () => app.router.replace(`#/learn/${next?.id}/1`),
  };
  const setting: LessonSetting = {
    t,
    words: app.words,
    lesson,
    next,
    records,
    leave: (to) => exits[to](),
  };
  const controller = new LessonController(setting, Number(step) - 1);
  return {
    title: t(`lesson.${lesson.id}` as "lesson.tutorial"),
    content: lessonView(controller, setting, () => app.settings, signal),
    fills: true,
    parent: "#/learn",
    returns: true,
  };
}
