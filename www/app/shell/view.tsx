/** The page around a screen: the toast, the header with the navigation, and the room for the screen's own view. */

import { Fragment, render, type VNode } from "preact";
import { Button, Icon } from "../../ui/controls";
import { BACK, CLOSE, MENU } from "../../ui/icons";
import { adoptStyles } from "../../ui/styles";
import sharedStyles from "../widgets/style.css";
import { Places } from "./places";
import placesStyles from "./places.css";
import type { App, OpenScreen, Toast } from "./screen";

interface Shell extends App {
  /** Only the latest toast is shown. */
  readonly toasts: Toast[];
  dismiss(toast: Toast): void;
}

/** It has a row of its own above the title, and so covers nothing. */
function ToastRow({ app, toast }: { app: Shell; toast: Toast }): VNode {
  const { text, action } = toast;
  const act = (): void => (app.dismiss(toast), action?.run());
  return (
    <div class="toast">
      <p>{text}</p>
      {action && <Button class="chip primary" onClick={act} children={action.label} />}
      <Button class="round" aria-label={app.t("dismiss")} onClick={() => app.dismiss(toast)}>
        <Icon path={CLOSE} />
      </Button>
    </div>
  );
}

function Header({ app: { t, router }, screen }: { app: App; screen: OpenScreen }): VNode {
  const { title, ownName, layout } = screen.state;
  const isMain = layout === "main board";
  const label = t(isMain ? "menu" : "menu.resume");
  return (
    <>
      <Places t={t} screen={screen} />
      <div>
        {!isMain && (
          <Button key={screen} class="round" aria-label={t("back")} onClick={() => router.up()}>
            <Icon path={BACK} />
          </Button>
        )}
      </div>
      <h1 tabindex={-1}>{ownName ? <span class="own-name">{ownName}</span> : title}</h1>
      {isMain && screen.view()}
      {/* A new control for each screen, so that a double tap cannot press both. */}
      <div key={screen}>
        <a
          class="round"
          href={isMain ? "#/play" : "#/"}
          tabindex={0}
          aria-label={label}
          title={label}
        >
          <Icon path={isMain ? MENU : CLOSE} />
        </a>
      </div>
    </>
  );
}

const part = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

export function drawPage(app: Shell, screen: OpenScreen | undefined): void {
  const { t } = app;
  const toast = app.toasts.at(-1);
  render(toast && <ToastRow key={toast} app={app} toast={toast} />, part(".toasts"));
  if (!screen) return;
  const { title, layout = "page", isPlace = false } = screen.state;
  const isMain = layout === "main board";
  adoptStyles(sharedStyles);
  adoptStyles(placesStyles);
  if (screen.styles) adoptStyles(screen.styles);
  document.documentElement.lang = t.language;
  document.title = isMain ? t("name") : `${title} · ${t("name")}`;
  document.body.classList.toggle("reading", layout === "page");
  document.body.classList.toggle("at-place", isPlace);
  [part("#play").hidden, part("#screen").hidden] = [!isMain, isMain];
  // The first draw replaces the plain title that `index.html` came with.
  if (document.querySelector("#title")) part("header").replaceChildren();
  render(<Header app={app} screen={screen} />, part("header"));
  render(!isMain && <Fragment key={screen}>{screen.view()}</Fragment>, part("#screen"));
}
