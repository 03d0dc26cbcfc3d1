import { THEMES } from "../../element/options";
import { fill, h } from "../../ui/dom";
import type { App } from "../app";
import type { Screen, Visit } from "../routes";
import { caption, card, type Choice, page, segments, toggle } from "../widgets";
import { backupSection } from "./backup";

function preferences(app: App): HTMLElement {
  const { t, settings } = app;
  const themes = THEMES.map((theme): Choice<typeof theme> => [theme, t(`theme.${theme}`)]);
  const flag = (name: "sound" | "vibration"): HTMLElement =>
    toggle(t(`settings.${name}`), settings[name], (on) => {
      app.changeSettings({ [name]: on });
    });
  return card(
    h(
      "div",
      { class: "row wraps" },
      caption(t("settings.theme")),
      segments(t("settings.theme"), themes, settings.theme, (theme) => {
        app.changeSettings({ theme });
      }),
    ),
    flag("sound"),
    "vibrate" in navigator && flag("vibration"),
  );
}

export default function settings({ app }: Visit): Screen {
  const choices = h("div", { class: "stack" });
  const render = (): void => {
    app.changeSettings();
    fill(choices, preferences(app));
  };
  render();
  return { title: app.t("menu.settings"), content: page(choices, backupSection(app, render)) };
}
