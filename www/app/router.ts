/**
 * Shows the screen that the address names.
 *
 * The browser's Back retraces the player's steps, and closes a review first. The arrow goes up
 * towards the game. It goes back in history where it can, and never adds to it.
 */

import { portOf } from "../element/port";
import { inTime } from "../engine/waits";
import { button, fill, h, icon } from "../ui/dom";
import { BACK, CLOSE, MENU } from "../ui/icons";
import { boardName } from "./boards";
import { addressOf, History } from "./history";
import { ROUTES } from "./routes";
import type { Navigation, Screen, Services, Visit } from "./services";
import { setWaiting } from "./waiting";

const part = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const here = (): string => addressOf(location.href);

export class Router implements Navigation {
  /** Runs whenever the main board comes back on show. */
  onGame: (() => void) | undefined;
  readonly #app: Services;
  readonly #history = new History();
  readonly #title = h("h1", { tabindex: -1 });
  readonly #back = h("div");
  readonly #menu = h("div");
  /** What closes each open review, by the address of its screen. */
  readonly #covers = new Map<string, () => void>();
  #address = "";
  #wasPressed = false;
  /** Going back takes a moment. */
  #isUncovering = false;
  #visit: AbortController | undefined;
  #screen: Screen | undefined;
  /** Where the screen on show keeps its scroll position. */
  #kept: Visit["kept"] = {};

  constructor(app: Services, toasts: HTMLElement) {
    this.#app = app;
    fill(part("header"), this.#back, this.#title, this.#menu);
    part("header").before(toasts);
    addEventListener("click", () => (this.#wasPressed = true), true);
    history.scrollRestoration = "manual";
    addEventListener("hashchange", ({ oldURL }) => void this.#arrive(addressOf(oldURL)));
    addEventListener("popstate", ({ state }) => {
      const wasUncovering = this.#isUncovering;
      this.#isUncovering = false;
      // A screen that is still loading must not write its address over the one gone back to.
      if (part("main").inert && here() !== this.#address) this.#visit?.abort();
      // Only between a cover and its screen does the address stay the same.
      if (!state || here() !== this.#address) return;
      const close = this.#history.arrive().entry.covers ? undefined : this.#covers.get(here());
      // A review that opened while the last one's entry was being left needs one of its own.
      if (close && wasUncovering) this.#history.pushCover();
      else close?.();
    });
    addEventListener("pagehide", () => {
      this.#kept.scroll = scrollY;
      this.#history.save();
    });
  }

  show(): Promise<void> {
    return this.#arrive();
  }

  replace(address: string): void {
    this.#history.replace(address);
    void this.#show(false);
  }

  up(to?: string): void {
    const { trail } = this.#history.entry;
    const parent = to ?? this.#screen?.parent ?? "#/menu";
    const returns = !to && this.#screen?.returns;
    const steps = trail.findIndex((it) => (returns ? it !== here() : it === parent)) + 1;
    if (steps > 0) history.go(-steps);
    else this.replace(parent);
  }

  /** Lets Back close what covers the screen. Returns what to call once it has closed. */
  cover(close: () => void): () => void {
    const address = here();
    this.#covers.set(address, close);
    if (!this.#history.entry.covers) this.#history.pushCover();
    return () => {
      if (this.#covers.get(address) !== close) return;
      this.#covers.delete(address);
      if (here() === address && this.#history.entry.covers) this.#uncover();
    };
  }

  #uncover(): void {
    if (!this.#isUncovering) history.back();
    this.#isUncovering = true;
  }

  #arrive(from?: string): Promise<void> {
    return this.#show(this.#history.arrive(from).isReturn);
  }

  async #show(isReturn: boolean): Promise<void> {
    const isFirst = !this.#visit;
    const { kept, covers } = this.#history.entry;
    if (!isFirst) this.#kept.scroll = scrollY;
    const wasChosen = !isReturn && this.#wasPressed;
    [this.#address, this.#wasPressed] = [here(), false];
    this.#visit?.abort();
    const { signal } = (this.#visit = new AbortController());
    setWaiting(here() !== "#/" && this.#app.t("screen.loading"));
    const screen = await this.#make({ signal, kept, wasChosen });
    if (signal.aborted) return;
    setWaiting(false);
    [this.#screen, this.#kept] = [screen, kept];
    this.#present(screen);
    scrollTo(0, Number(kept.scroll ?? 0));
    // The review that this entry stood for is gone.
    if (covers && !this.#covers.has(here())) this.#uncover();
    if (isFirst) return;
    if (screen) this.#title.focus({ preventScroll: true });
    else (await portOf(this.#app.mainBoard)).focus();
  }

  async #make(visit: Omit<Visit, "app" | "path">): Promise<Screen | undefined> {
    const app = this.#app;
    const [, name = "", ...path] = here().split("/");
    const notice = (text: string, way: HTMLElement): Screen => ({
      title: app.t("name"),
      content: h("div", { class: "notice" }, h("p", {}, text), way),
      parent: "#/",
    });
    const load = ROUTES.get(name);
    try {
      const [module] = load ? await Promise.all([inTime(load), app.loadScreenWords()]) : [];
      const screen = await module?.default({ app, path, ...visit });
      if (screen ?? !name) return screen;
      const resume = h("a", { class: "chip primary", href: "#/" }, app.t("menu.resume"));
      return notice(app.t("screen.unknown"), resume);
    } catch (error) {
      console.error(error);
      // A browser remembers a failed import until the page is loaded again.
      const onclick = (): void => location.reload();
      const retry = button({ class: "chip primary", onclick }, app.words("load.retry"));
      return notice(app.t("screen.failed"), retry);
    }
  }

  #present(screen: Screen | undefined): void {
    const { t } = this.#app;
    document.documentElement.lang = t.language;
    document.title = screen ? `${screen.title} · ${t("name")}` : t("name");
    document.body.classList.toggle("reading", screen !== undefined && !screen.fills);
    const { board } = this.#app.mainBoard.state;
    this.#title.textContent =
      screen?.title ?? (board === "english" ? t("name") : boardName(t, board));
    part("#play").hidden = screen !== undefined;
    part("#screen").hidden = screen === undefined;
    fill(part("#screen"), screen?.content);

    (screen ? screen.onShown : this.onGame)?.();

    const link = (href: string, label: string, path: string): HTMLElement =>
      h("a", { class: "round", href, tabindex: 0, "aria-label": label, title: label }, icon(path));
    fill(
      this.#back,
      screen &&
        button({ class: "round", "aria-label": t("back"), onclick: () => this.up() }, icon(BACK)),
    );
    fill(
      this.#menu,
      screen ? link("#/", t("menu.resume"), CLOSE) : link("#/menu", t("menu"), MENU),
    );
  }
}
