import { loadMessages } from "../../ui/messages";
import type { App } from "../app";
import type { MenuEntry } from "../routes";
import { BOOK, CAP, PLAY } from "./icons";

export async function learnMenu(app: App): Promise<MenuEntry[]> {
  const t = await loadMessages("learn", app.t.language);
  const entry = (
    href: string,
    icon: string,
    key: "lesson.tutorial" | "menu.lessons" | "menu.pages",
  ): MenuEntry => ({ href, icon, title: t(key), about: t(`${key}.about`) });
  return [
    entry("#/learn/tutorial", PLAY, "lesson.tutorial"),
    entry("#/learn", CAP, "menu.lessons"),
    entry(`${t.language}/rules.html`, BOOK, "menu.pages"),
  ];
}
