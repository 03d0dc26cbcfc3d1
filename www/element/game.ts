/** Wires one element's round to its views, its review, its leaderboard and the page's visibility. */

import { Store } from "../engine/game";
import type { Notice, SetupSpec, Snapshot } from "../generated/types";
import type { Advisor } from "../play/advisor";
import { hasMoved } from "../play/controller";
import { type Commentary, RoundController } from "../play/round";
import { playedRound, type RoundOptions } from "../play/round-context";
import { RoundView } from "../views/round-view";
import { StatusBar } from "../views/status-bar";
import { loadMessages, type Messages, type Words } from "../words/messages";
import { loadAdvisorOnDemand } from "./advising";
import type { PegSolitaireElement } from "./api";
import { type Lazy, lazyPart, waitFor } from "./lazy-part";
import type { Options } from "./options";
import { appHooks, type AppPort, type Reviewed } from "./port";

function roundOptions(t: Words, { controls, coach, solution, storageKey }: Options): RoundOptions {
  return { t, controls, coach, solution, ranked: storageKey !== undefined };
}

export class Game implements AppPort {
  readonly round: RoundController;
  /** It comes with the lazy module. */
  advisor: Advisor | undefined;
  readonly view = new RoundView({
    preferences: () => this.#options,
    displayed: (displayed) => this.#setDisplayed(displayed),
  });
  readonly #status = new StatusBar((goal) => this.round.send({ setGoal: goal }));
  readonly top = this.#status.root;
  #options: Options;
  store: Store;
  #connected = false;
  #displayed = true;
  /** The ids of the result on show, as the scores and as the leaderboard know it. */
  #results = "";
  #reviewing: AbortController | undefined;
  /** The leaderboard's client, and the settings for which it was started. */
  #sharing: { madeFor?: string; stop?: AbortController; send?: Promise<(() => void) | undefined> } =
    {};

  constructor(
    readonly element: PegSolitaireElement,
    t: Words,
    options: Options,
  ) {
    this.#options = options;
    this.store = this.#newStore();
    this.round = new RoundController(this.store, roundOptions(t, options));
    // A board may never reach the page, and its clock and its coach must then not start.
    this.round.setOnScreen(false);
    loadAdvisorOnDemand(this);
    this.showRound();
    this.round.subscribe((_, { steps = [], request }) => {
      if (request === "review") this.#reviewOwnRound();
      const { effect } = steps.at(-1) ?? {};
      const { result, sharedResult } = this.round.snapshot;
      if (steps.some(hasMoved)) this.closeReview();
      // A change of goal can make a result too.
      const results = [result, sharedResult].join();
      if (effect !== "jumped" && effect !== "loaded" && results === this.#results) return;
      this.#results = results;
      if (result && this.#options.storageKey) this.#showStanding(effect === "jumped");
      if (sharedResult) this.#sendResults();
    });
  }

  get snapshot(): Snapshot {
    return this.round.snapshot;
  }

  /** After a change of `storageKey` or `mode`, the caller opens a round. */
  configure(t: Words, options: Options): void {
    const { storageKey, mode } = this.#options;
    this.#options = options;
    if (storageKey !== options.storageKey || mode !== options.mode)
      this.round.useStore((this.store = this.#newStore()));
    this.round.configure(roundOptions(t, options));
    this.round.send({ shareWith: options.leaderboard ?? null });
    this.#followLeaderboard();
  }

  /** Works until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const sync = (): void => this.#setDisplayed(this.#displayed);
    this.view.play.connect(signal, appHooks.ownsKeys);
    document.addEventListener("visibilitychange", sync, { signal });
    addEventListener("pageshow", sync, { signal });
    addEventListener("pagehide", () => this.round.setOnScreen(false), { signal });
    signal.addEventListener("abort", () => {
      this.#connected = false;
      this.closeReview();
      this.#setDisplayed(false);
      this.#followLeaderboard();
    });
    this.#connected = true;
    sync();
    this.#followLeaderboard();
  }

  start(setup: SetupSpec): void {
    this.round.send("restart");
    this.round.send({ load: { setup } });
  }

  annotate(commentary: Commentary): void {
    this.round.annotate(commentary);
  }

  tell(notice: Notice): void {
    this.round.say("storage", { text: this.round.options.t(`notice.${notice}`) });
  }

  showRound(): void {
    this.view.follow(this.round, this.#status);
  }

  present: AppPort["present"] = (controller, top) => this.view.follow(controller, top);

  focus(): void {
    this.view.play.board.focus();
  }

  loadReview(): Promise<[Lazy, Messages<"element" | "coach">]> {
    const { language } = this.round.options.t;
    return Promise.all([lazyPart.load(), loadMessages(["element", "coach"], language)]);
  }

  /** The review stays until it is closed or the round changes. */
  review(reviewed: Reviewed, onExit?: (isRetry: boolean) => void): void {
    const { round } = this;
    const leave = (isRetry: boolean): void => {
      this.closeReview();
      onExit?.(isRetry);
    };
    const exits = {
      // A new round, so that the result on record stays as it is.
      retry: (jumps: string[]) => (round.send({ load: { ...reviewed, jumps } }), leave(true)),
      close: () => leave(false),
    };
    if (this.#reviewing) return;
    const { signal } = (this.#reviewing = new AbortController());
    const uncover = onExit ? undefined : appHooks.cover?.(exits.close);
    if (uncover) signal.addEventListener("abort", uncover);
    const again = (): void => this.review(reviewed, onExit);
    void waitFor(round, this.loadReview(), () => !signal.aborted, again).then((loaded) => {
      if (signal.aborted) return;
      if (!loaded) return this.closeReview();
      const [{ showReview }, t] = loaded;
      round.send({ reviewed });
      void showReview(this.view, { t, round: reviewed, signal, ...exits }).start(reviewed);
      this.#setDisplayed(this.#displayed);
    });
  }

  #reviewOwnRound(): void {
    const { snapshot } = this.round;
    const { tag, state } = snapshot;
    this.review({ ...playedRound(snapshot), tag: tag ?? undefined, elapsedMs: state.elapsedMs });
  }

  closeReview(): void {
    if (!this.#reviewing) return;
    this.#reviewing.abort();
    this.#reviewing = undefined;
    const hadFocus = this.view.root.matches(":focus-within");
    this.showRound();
    if (hadFocus) this.focus();
    this.#setDisplayed(this.#displayed);
  }

  #setDisplayed(displayed: boolean): void {
    this.#displayed = displayed;
    const isInView = displayed && this.#connected && document.visibilityState === "visible";
    this.round.setOnScreen(isInView && !this.#reviewing);
  }

  #newStore(): Store {
    return new Store(this.#options.storageKey, (notice) => this.tell(notice));
  }

  #showStanding(isNews: boolean): void {
    lazyPart
      .load()
      .then(({ showStanding }) => showStanding(this, isNews))
      // The result is stored all the same, and Scores shows its rank.
      .catch(() => undefined);
  }

  #followLeaderboard(): void {
    const { leaderboard, storageKey } = this.#options;
    const { language } = this.round.options.t;
    const madeFor = [this.#connected, leaderboard, storageKey, language].join();
    if (madeFor === this.#sharing.madeFor) return;
    this.#sharing.stop?.abort();
    this.#sharing = { madeFor, stop: new AbortController() };
    this.round.say("leaderboard");
    this.round.say("consent");
    this.#sendResults();
  }

  /** Without a `leaderboard` attribute, nothing more is loaded or sent. */
  #sendResults(): void {
    const [sharing, address] = [this.#sharing, this.#options.leaderboard];
    if (!address || !this.#connected || !sharing.stop) return;
    const { round, store, view } = this;
    const setting = { round, store, address, behind: view.root, signal: sharing.stop.signal };
    sharing.send ??= lazyPart
      .load()
      .then(({ startSharing }) => startSharing(setting))
      // The result stays in the outbox, and the download is tried again after the next round.
      .catch(() => (sharing.send = undefined));
    void sharing.send.then((send) => send?.());
  }
}
