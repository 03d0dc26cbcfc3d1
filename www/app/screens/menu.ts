import { fill, h } from "../../ui/dom";
import { INSTALL, SLIDERS, TROPHY } from "../../ui/icons";
import { canInstall, install, installOffers, installsByHand } from "../install";
import type { Screen, Visit } from "../routes";
import { badge, caption, card, leadingRow, page } from "../widgets";

/** Groups of screens, each with its icon. A screen's name is also its message key. */
const GROUPS = [
  [
    ["scores", TROPHY],
    ["settings", SLIDERS],
  ],
] as const;

export default function menu({ app: { t }, signal }: Visit): Screen {
  const groups = GROUPS.map((entries) =>
    card(
      ...entries.map(([name, path]) =>
        leadingRow(
          { href: `#/${name}` },
          badge(path),
          caption(t(`menu.${name}`), t(`menu.${name}.about`)),
        ),
      ),
    ),
  );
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
