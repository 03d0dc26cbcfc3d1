import { loadMessages } from "../../ui/messages";
import type { App } from "../app";
import type { MenuEntry } from "../routes";
import { dailyTag, today } from "./dates";
import { CALENDAR, PENCIL, SHAPES, SHARE, STAIRS } from "./icons";

export async function puzzlesMenu(app: App): Promise<MenuEntry[]> {
  const t = await loadMessages("puzzles", app.t.language);
  const tags = app.library.ask("solved", null).map(({ tag }) => tag);
  const count = tags.filter((tag) => tag.startsWith("puzzle:")).length;
  const dailyIsDone = tags.includes(dailyTag(today()));
  const entry = (
    name: "daily" | "puzzles" | "boards" | "editor" | "share",
    icon: string,
    progress: string | false = false,
  ): MenuEntry => ({
    href: `#/${name}`,
    icon,
    title: t(name),
    about: progress || t(`${name}.about`),
  });
  return [
    entry("daily", CALENDAR, dailyIsDone && t("daily.done")),
    entry("puzzles", STAIRS, count > 0 && t("puzzles.solved", { count })),
    entry("boards", SHAPES),
    entry("editor", PENCIL),
    entry("share", SHARE),
  ];
}
