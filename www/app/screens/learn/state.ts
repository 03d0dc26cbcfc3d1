/** `#/learn` lists all that teaches, and `#/learn/<lesson>/<step>` plays one. */

import { Session } from "../../../engine/game";
import { loadLessons } from "../../../engine/lessons";
import type { Lesson, OpenStep, PathStop, StopState } from "../../../generated/types";
import { LessonController, type LessonSetting } from "../../../play/lesson";
import { dayText, type LessonWords } from "../../../play/lesson-text";
import { loadMessages } from "../../../words/messages";
import type { Screen, Visit } from "../../shell/screen";
import { stopAddress } from "../../widgets/links";
import { MainRound } from "../../widgets/main-round";

/** A lesson, or a repeat of the game from memory, as the list shows it. */
export interface Entry {
  id: string;
  href: string;
  title: string;
  about: string;
  state: StopState;
}

/** The place for all that teaches. It says first what to do next. */
export class Contents implements Screen {
  readonly isPlace = true;
  readonly title: string;
  /** Of the English board, on which every lesson is played. It needs no catalog this way. */
  readonly geometry = new Session().send("look").last.snapshot.geometry;
  /** The stops of "Learn to win". */
  path: Entry[] = [];
  tutorial!: Entry;
  others: Entry[] = [];
  /** With no lesson to take now, training comes next. */
  next: Entry | undefined;

  constructor(
    readonly visit: Visit,
    readonly t: LessonWords,
    readonly lessons: Lesson[],
    /** The address named a lesson that does not exist. */
    readonly isMisaddressed: boolean,
  ) {
    this.title = visit.t("place.learn");
    this.refresh();
  }

  /** The pegs that the next lesson is pictured by. */
  get picture(): string[] {
    const lesson = this.lessons.find(({ id }) => id === (this.next?.id ?? "worker"));
    return (lesson ?? this.lessons[0])?.exercises[0]?.pegs ?? [];
  }

  refresh(): void {
    const { records, app } = this.visit;
    const { solved } = records.ask("progress", null);
    const open = records.ask("openSteps", null);
    const besidePath = this.lessons
      .filter(({ isOnPath }) => !isOnPath)
      .map(({ id, tag }) => {
        const state = solved.some((it) => it.tag === tag) ? "done" : "later";
        return this.#lesson(id, `#/learn/${id}`, state, open);
      });
    [this.tutorial, ...this.others] = besidePath as [Entry, ...Entry[]];
    this.path = records
      .ask("path", null)
      .map((stop) =>
        stop.isRepeat
          ? this.#repeat(stop)
          : this.#lesson(stop.id, stopAddress(stop), stop.state, open),
      );
    const onPath = this.path.find(({ state }) => state === "next");
    const knowsRules = app.settings.tutorialAnswered || this.tutorial.state === "done";
    this.next = knowsRules ? onPath : this.tutorial;
  }

  /** A lesson that is begun says which step its tick waits for, and opens there. */
  #lesson(id: string, href: string, state: StopState, open: OpenStep[]): Entry {
    const { t } = this;
    // The keys are made from the engine's ids. A Rust test proves that each one exists.
    const key = `lesson.${id}` as "lesson.tutorial";
    const entry = { id, href, state, title: t(key), about: t(`${key}.about`) };
    const step = state !== "done" && open.find(({ lesson }) => lesson === id)?.step;
    if (!step) return entry;
    const count = this.lessons.find((it) => it.id === id)?.exercises.length ?? step;
    return { ...entry, href: `#/learn/${id}/${step}`, about: t("course.open", { step, count }) };
  }

  #repeat(stop: PathStop): Entry {
    const [{ t }, { id, state, waitsFor }] = [this, stop];
    const about = waitsFor ? t("path.waits", { date: dayText(t, waitsFor) }) : t("path.repeat");
    return { id, state, about, href: stopAddress(stop), title: t(`path.${id}` as "path.nextDay") };
  }
}

export class LessonScreen implements Screen {
  readonly layout = "board";
  readonly title: string;
  readonly controller: LessonController;
  readonly mainRound: MainRound;

  constructor(
    readonly visit: Visit,
    readonly t: LessonWords,
    readonly lesson: Lesson,
    next?: Lesson,
  ) {
    this.title = t(`lesson.${lesson.id}` as "lesson.tutorial");
    this.mainRound = new MainRound(visit);
    const leave: LessonSetting["leave"] = (to) => this.#leave(to, next);
    const setting = { t, lesson, next, records: visit.records, leave };
    this.controller = new LessonController(setting, Number(visit.path[1]) - 1);
    // A reload comes back to this step, while Back still leaves the lesson in one press.
    const writeAddress = ({ index }: { index: number }): void =>
      visit.setAddress(`#/learn/${lesson.id}/${index + 1}`);
    writeAddress(this.controller.model);
    this.controller.subscribe((model) => (writeAddress(model), visit.redraw()));
    visit.signal.addEventListener("abort", () => this.controller.stop());
  }

  /** Each way out replaces the lesson in the history, so that Back does not return to it. */
  #leave(to: Parameters<LessonSetting["leave"]>[0], next?: Lesson): void {
    const { router, main } = this.visit.app;
    if (to === "next") return router.replace(`#/learn/${next?.id}/1`);
    if (to === "list") return router.up("#/learn");
    if (to === "hard")
      return this.mainRound.replace({ board: "english", goal: "hard" }, () => router.up("#/"));
    if (main.snapshot.ending) main.round.send("restart");
    router.up("#/");
  }
}

export async function openLearn(visit: Visit): Promise<Contents | LessonScreen> {
  const { app } = visit;
  const [id] = visit.path;
  const t = await loadMessages(["element", "learn"], app.t.language);
  const lessons = await loadLessons();
  const lesson = lessons.find((it) => it.id === id);
  if (!lesson) return new Contents(visit, t, lessons, Boolean(id));
  if (!app.settings.tutorialAnswered) app.changeSettings({ tutorialAnswered: true });
  return new LessonScreen(visit, t, lesson, lessons[lessons.indexOf(lesson) + 1]);
}
