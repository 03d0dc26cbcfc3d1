import { type ComponentChild, h, type VNode } from "preact";
import { positionPicture } from "../../../board/picture";
import { drawStill } from "../../../board/still";
import { Icon } from "../../../ui/controls";
import { PLAY } from "../../../ui/icons";
import { BOOK, CAP, PRINTER, TARGET, TICK } from "../../../widgets/icons";
import { Caption, LinkRow, Row, Section } from "../../../widgets/layout";
import type { Contents, Entry } from "./state";

const PAGES = ["rules", "strategy", "history", "questions"] as const;

export const step = (isReached: boolean): VNode => <i data-reached={isReached || undefined} />;

export function ContentsView({ state }: { state: Contents }): VNode {
  const { t, path, tutorial, others, next, geometry } = state;
  const training = {
    href: "#/train",
    title: state.visit.t("menu.train"),
    about: t("course.train"),
  };
  const first = next ?? training;
  /** The `sign` stands in the badge until the lesson is done. */
  const row = ({ href, title, about, state }: Entry, sign: ComponentChild): VNode => (
    <Row href={href}>
      <span class="badge lesson-number" data-state={state} aria-hidden="true">
        {state === "done" ? <Icon path={TICK} /> : sign}
      </span>
      <Caption title={title} about={about} />
      {state === "done" && <span class="spoken">{t("course.finished")}</span>}
    </Row>
  );
  const isDone = path.map((stop) => stop.state === "done");
  return (
    <div class="page wide">
      {state.isMisaddressed && <p class="outcome" data-problem children={t("course.unknown")} />}
      <div class="course">
        <div class="card feature">
          <div>{drawStill<VNode>(h, positionPicture(geometry, state.picture))}</div>
          <div>
            <h2>
              <small>{t("course.upNext")}</small> {first.title}
            </h2>
            <p>{first.about}</p>
            <a class="chip primary" href={first.href} children={t("course.start")} />
          </div>
        </div>
        <div class="card basics">
          {next !== tutorial && row(tutorial, <Icon path={PLAY} />)}
          {next && <LinkRow icon={TARGET} {...training} />}
        </div>
        <Section title={t("path")} note={t(isDone.at(-1) ? "path.finished" : "path.about")}>
          <div class="course-progress">
            <p>
              {t("course.progress", { done: isDone.filter(Boolean).length, count: path.length })}
            </p>
            <div class="lesson-steps">{isDone.map(step)}</div>
          </div>
          <div class="card">
            {path.map((stop, place) => row(stop, t("number", { count: place + 1 })))}
            <LinkRow
              href={`${t.language}/card.html`}
              icon={PRINTER}
              title={t("path.card")}
              about={t("path.card.about")}
            />
          </div>
        </Section>
        <div class="stack">
          <Section title={t("course.others")}>
            <div class="card">{others.map((lesson) => row(lesson, <Icon path={CAP} />))}</div>
          </Section>
          <Section title={t("course.read")}>
            <div class="actions pages">
              {PAGES.map((page) => (
                <a class="chip" href={`${t.language}/${page}.html`}>
                  <Icon path={BOOK} />
                  {t(`page.${page}`)}
                </a>
              ))}
            </div>
          </Section>
        </div>
      </div>
    </div>
  );
}
