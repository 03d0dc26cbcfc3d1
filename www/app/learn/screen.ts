/** `#/learn` lists the lessons, and `#/learn/<lesson>/<step>` plays one. */

import type { Screen, Visit } from "../routes";
import { adoptStyles } from "../../ui/styles";
import { contents } from "./contents";
import { Course } from "./course";
import styles from "./learn.css";
import { LessonView } from "./lesson-view";

adoptStyles(styles);

export default async function learn({ app, path: [id, step], signal }: Visit): Promise<Screen> {
  const course = await Course.load(app);
  const lesson = course.lessons.find((it) => it.id === id);
  if (!lesson) return { title: course.t("menu.lessons"), content: contents(course, Boolean(id)) };
  if (!app.settings.tutorialAnswered) app.changeSettings({ tutorialAnswered: true });
  return {
    title: course.text(`lesson.${lesson.id}`),
    content: new LessonView(course, lesson, Number(step) - 1, signal).root,
    fills: true,
    parent: "#/learn",
  };
}
