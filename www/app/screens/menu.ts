import { fill, h } from "../../ui/dom";
import { BULB, INSTALL, SLIDERS, TROPHY } from "../../ui/icons";
import { canInstall, install, installOffers, installsByHand } from "../install";
import { learnMenu } from "../learn/menu";
import { puzzlesMenu } from "../puzzles/menu";
import type { MenuEntry, Screen, Visit } from "../routes";
import { badge, caption, card, leadingRow, page, toggle } from "../widgets";

export default async function menu({ app, signal }: Visit): Promise<Screen> {
  const { t } = app;
  const own: MenuEntry[] = [
    { href: "#/scores", icon: TROPHY, title: t("menu.scores"), about: t("menu.scores.about") },
    {
      href: "#/settings",
      icon: SLIDERS,
      title: t("menu.settings"),
      about: t("menu.settings.about"),
    },
  ];
  const others: MenuEntry[][] = await Promise.all([puzzlesMenu(app), learnMenu(app)]);
  const groups = [...others, own].map((entries) =>
    card(
      ...entries.map(({ href, icon, title, about }) =>
        leadingRow({ href }, badge(icon), caption(title, about)),
      ),
    ),
  );
  const setCoach = (coach: boolean): void => app.changeSettings({ coach });
  const coach = toggle(t("menu.coach"), app.settings.coach, setCoach, t("menu.coach.about"));
  coach.prepend(badge(BULB));
  groups.at(-1)?.prepend(coach);
  const installing = h("div");
  const showOffer = (): void => {
    fill(
      installing,
      canInstall() &&
        card(
          leadingRow(
            { onclick: install },
            badge(INSTALL),
            caption(t("install"), t("install.about")),
          ),
        ),
      installsByHand() && h("p", { class: "note" }, t("install.ios")),
    );
  };
  installOffers.addEventListener("change", showOffer, { signal });
  showOffer();
  return {
    title: t("menu"),
    content: page(h("nav", { class: "stack" }, ...groups), installing),
    parent: "#/",
  };
}
