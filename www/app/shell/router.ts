/**
 * Keeps the screen in step with the address.
 *
 * The browser's Back retraces the player's steps. A review *covers* its screen and has an entry of
 * its own, so Back closes it first. The header's arrow returns to the screen that led here. Where
 * none did, it goes up towards the game, without adding to the history.
 */

import { appAddress } from "./address";
import { History } from "./history";
import { type Arrival, openScreen } from "./open";
import { type App, type Navigation, type OpenScreen, parentOf, type Visit } from "./screen";
import { isRoundKey } from "./stored";
import { setWaiting } from "./waiting";

const REFRESH_MS = 30_000;

export class Router implements Navigation {
  /** It stays on show while the next screen loads. */
  screen: OpenScreen | undefined;
  readonly #app: App;
  readonly #redraw: () => void;
  readonly #history = new History();
  /** The function that closes each open review, by the address of its screen. */
  readonly #covers = new Map<string, () => void>();
  #address = "";
  #wasPressed = false;
  /** The browser is on its way back from a review's entry, which takes a moment. */
  #isUncovering = false;
  #isLoading = false;
  #visit = new AbortController();
  /** The history entry's data for the screen on show, which gets its scroll position. */
  #kept: Visit["kept"] = {};

  constructor(app: App, redraw: () => void) {
    [this.#app, this.#redraw] = [app, redraw];
    history.scrollRestoration = "manual";
    addEventListener("click", () => (this.#wasPressed = true), true);
    addEventListener("hashchange", ({ oldURL }) => void this.arrive(appAddress(oldURL)));
    addEventListener("popstate", ({ state }) => this.#followHistory(state !== null));
    addEventListener("pagehide", () => {
      this.#kept.scroll = scrollY;
      this.#history.save();
    });
    setInterval(() => this.refresh(), REFRESH_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(true));
    // Another tab saves its round at every jump, which changes no screen here.
    addEventListener("storage", ({ key }) => key && !isRoundKey(key) && this.refresh());
  }

  /** Aborts when the player leaves the screen on show. */
  get signal(): AbortSignal {
    return this.#visit.signal;
  }

  /** Shows the screen of the browser's present entry. `from` is the address that led to it. */
  arrive(from?: string): Promise<void> {
    return this.#show(this.#history.arrive(from).isReturn);
  }

  go(address: string): void {
    location.hash = address;
  }

  replace(address: string): void {
    this.#history.replace(address);
    void this.#show(false);
  }

  reopen(): void {
    void this.arrive();
  }

  up(to?: string): void {
    const isAbove = (it: string): boolean => (to ? it === to : it !== appAddress());
    const steps = this.#history.entry.trail.findIndex(isAbove) + 1;
    if (steps > 0) return history.go(-steps);
    // Only this screen can lie behind, under its review. The next arrow must not return to it.
    if (!to) this.#history.entry.trail = [];
    this.replace(to ?? (this.screen ? parentOf(this.screen) : "#/"));
  }

  /** Lets Back close a review. Returns a function to call once the review has closed. */
  cover(close: () => void): () => void {
    const address = appAddress();
    this.#covers.set(address, close);
    if (!this.#history.entry.covers) this.#history.pushCover();
    return () => {
      if (this.#covers.get(address) !== close) return;
      this.#covers.delete(address);
      if (appAddress() === address && this.#history.entry.covers) this.#uncover();
    };
  }

  #uncover(): void {
    if (!this.#isUncovering) history.back();
    this.#isUncovering = true;
  }

  #followHistory(isOwnEntry: boolean): void {
    const [wasUncovering, hasMoved] = [this.#isUncovering, appAddress() !== this.#address];
    this.#isUncovering = false;
    // A screen that is still loading must not write its address over the one gone back to.
    if (this.#isLoading && hasMoved) this.#visit.abort();
    // Only between a cover and its screen does the address stay the same.
    if (!isOwnEntry || hasMoved) return;
    const close = this.#history.arrive().entry.covers ? undefined : this.#covers.get(this.#address);
    // A review that opened while the last review's entry was being left needs an entry of its own.
    if (close && wasUncovering) this.#history.pushCover();
    else close?.();
  }

  /** Has the screen on show read the records again. */
  refresh(isBackInView = false): void {
    if (this.#isLoading) return;
    this.screen?.state.refresh?.(isBackInView);
    this.#redraw();
  }

  #startVisit(isReturn: boolean): Arrival {
    const wasChosen = !isReturn && this.#wasPressed;
    this.#wasPressed = false;
    this.#address = appAddress();
    this.#visit.abort();
    const { signal } = (this.#visit = new AbortController());
    return {
      app: this.#app,
      t: this.#app.t,
      signal,
      wasChosen,
      kept: this.#history.entry.kept,
      keepForReload: () => signal.aborted || this.#history.save(),
      setAddress: (address) => {
        if (signal.aborted || address === location.hash) return;
        history.replaceState(history.state, "", (this.#address = address));
      },
      redraw: () => signal.aborted || this.#redraw(),
    };
  }

  async #show(isReturn: boolean): Promise<void> {
    const isFirst = !this.screen;
    const { covers } = this.#history.entry;
    if (!isFirst) this.#kept.scroll = scrollY;
    const visit = this.#startVisit(isReturn);
    // A modal dialog would still take taps while the rest of the page waits.
    document.querySelector("dialog")?.close();
    this.#isLoading = true;
    const hasItsBoard =
      this.#address === "#/" || (isFirst && !!document.querySelector("#first-board"));
    setWaiting(!hasItsBoard && visit.t("screen.loading"));
    const screen = await openScreen(this.#address, visit);
    if (visit.signal.aborted) return;
    [this.screen, this.#kept, this.#isLoading] = [screen, visit.kept, false];
    setWaiting(false);
    this.#redraw();
    screen.state.onShown?.();
    scrollTo(0, Number(visit.kept.scroll ?? 0));
    // After a reload, the entry of a review has no review left to close.
    if (covers && !this.#covers.has(appAddress())) this.#uncover();
    if (isFirst) return;
    if (screen.state.layout === "main board") this.#app.main.focus();
    else document.querySelector("h1")?.focus({ preventScroll: true });
  }
}
