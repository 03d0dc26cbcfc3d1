/** The list of lessons. */

import type { Lesson } from "../../generated/types";
import { h, icon } from "../../ui/dom";
import { caption, card, leadingRow, page, section } from "../widgets";
import type { Course } from "./course";
import { TICK } from "./icons";

/** The lessons that begin a new part of the list. */
const PARTS = ["tutorial", "three", "arm", "guided", "bergholt"];
const PAGES = ["rules", "strategy", "history", "questions"] as const;

export function contents(course: Course, wasMisaddressed: boolean): HTMLElement {
  const { t, lessons } = course;
  const finished = course.finished();
  const upNext = lessons.find((lesson) => !finished.includes(lesson));
  const row = (lesson: Lesson): HTMLElement => {
    const isFinished = finished.includes(lesson);
    const number = course.app.words("number", { count: lessons.indexOf(lesson) + 1 });
    return leadingRow(
      { href: `#/learn/${lesson.id}` },
      h(
        "span",
        { class: "badge lesson-number", "data-finished": isFinished, "aria-hidden": "true" },
        isFinished ? icon(TICK) : number,
      ),
      caption(course.text(`lesson.${lesson.id}`), course.text(`lesson.${lesson.id}.about`)),
      isFinished && h("span", { class: "spoken" }, t("course.finished")),
      lesson === upNext && h("span", { class: "lesson-next" }, t("course.upNext")),
    );
  };
  const starts = PARTS.map((id) => lessons.findIndex((lesson) => lesson.id === id));
  const parts = PARTS.map((id, index) => {
    const rows = lessons.slice(starts[index], starts[index + 1]).map(row);
    return section(course.text(`part.${id}`), card(...rows));
  });
  const pages = PAGES.map((name) =>
    h("a", { class: "chip", href: `${t.language}/${name}.html` }, t(`page.${name}`)),
  );
  return page(
    wasMisaddressed && h("p", { class: "outcome", "data-problem": true }, t("course.unknown")),
    h(
      "div",
      { class: "course-progress" },
      h(
        "div",
        {},
        h("p", {}, t("course.progress", { done: finished.length, count: lessons.length })),
        h(
          "div",
          { class: "lesson-steps" },
          ...lessons.map((it) => h("i", { "data-reached": finished.includes(it) })),
        ),
      ),
      h("a", { class: "chip", href: "#/" }, t("do.play")),
    ),
    ...parts,
    section(t("course.reading"), h("div", { class: "actions" }, ...pages)),
  );
}
