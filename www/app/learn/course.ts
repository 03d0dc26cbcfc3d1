/** The lessons with their words, and the player's progress through them. */

import { loadLessons } from "../../engine/lessons";
import type { Lesson } from "../../generated/types";
import { loadMessages, type Messages } from "../../ui/messages";
import type { App } from "../app";

const tagOf = ({ id }: Lesson): string => `lesson:${id}`;

export class Course {
  private constructor(
    readonly app: App,
    readonly lessons: Lesson[],
    readonly t: Messages<"learn">,
  ) {}

  static async load(app: App): Promise<Course> {
    const parts = [loadLessons(), loadMessages("learn", app.t.language)] as const;
    return new Course(app, ...(await Promise.all(parts)));
  }

  /** For keys made from the engine's ids. `tests/lessons.rs` proves that each one exists. */
  text(key: `${"lesson" | "step" | "part"}.${string}`): string {
    return this.t(key as "lesson.tutorial");
  }

  finished(): Lesson[] {
    const tags = this.app.library.ask("solved", null).map(({ tag }) => tag);
    return this.lessons.filter((lesson) => tags.includes(tagOf(lesson)));
  }

  finish(lesson: Lesson): void {
    this.app.library.ask("solved", tagOf(lesson));
  }
}
