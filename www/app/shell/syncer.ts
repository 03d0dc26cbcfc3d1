/** Carries the calls that the engine asks for to the site's server. The engine decides the rest. */

import type { AppPort } from "../../element/port";
import type { Records } from "../../engine/records";
import type { SyncCall, SyncCommand, SyncProblem, SyncView } from "../../generated/types";
import { retryAfterMs } from "../../leaderboard/server";

/** Changes are sent once the player has paused this long, so that no tap waits for it. */
const PAUSE_MS = 1500;
const TIMEOUT_MS = 30_000;
const PROBE_TIMEOUT_MS = 5000;
/** A phone may suspend a tab in its turn. Going ahead costs no more than a repeated call. */
const TURN_WAIT_MS = 10_000;
/** Browsers carry only 64 KiB past the end of a page, and a character may take three bytes. */
const KEEPALIVE_CHARS = 20_000;
/** More than the longest history needs. */
const MOST_CALLS = 200;
const ACTIVITY = ["pointerdown", "keydown", "click", "change", "peg-jump", "peg-undo"];

interface Host {
  readonly leaderboard: Promise<string | undefined>;
  readonly main: AppPort;
  records(): Promise<Records>;
}

export class Syncer {
  /** Whether the site's server keeps progress. It stays unknown while that cannot be reached. */
  isOffered: boolean | undefined;
  view: SyncView | undefined;
  /** The key of a link that was opened here, until the player has said whether to use it. */
  invitation: string | undefined;
  /** The server has dropped this device's key, and the player has not heard of it. */
  hasStopped = false;
  /** Why the player's last attempt to turn on or link has failed. */
  failure: SyncProblem | undefined;
  /** The screen that shows all this. */
  onChange: (() => void) | undefined;
  readonly #app: Host;
  readonly #onNews: () => void;
  #place: { address: string; records: Records } | undefined;
  #finding: Promise<void> | undefined;
  #turn = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isWatching = false;

  /** `onNews` hears that another device's progress has arrived, or that syncing has stopped. */
  constructor(app: Host, onNews: () => void) {
    [this.#app, this.#onNews] = [app, onNews];
  }

  /** From now on it syncs by itself. */
  watch(): void {
    this.#isWatching = true;
    const refresh = (): void => void this.refresh();
    for (const type of ACTIVITY) addEventListener(type, () => this.#schedule(PAUSE_MS), true);
    for (const type of ["online", "focus"]) addEventListener(type, refresh);
    // A page that is closing does not live to get its turn.
    const leave = (): void => void this.#exchange("next");
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => (this.#isShown ? refresh() : leave()));
    refresh();
  }

  /** Finds out whether the site syncs, and takes up the cookie's key. It never rejects. */
  find(): Promise<void> {
    return (this.#finding ??= this.#find()
      .catch(() => undefined)
      .then(() => {
        // Without an answer, or an address, the next call asks again.
        if (this.isOffered === undefined || !this.#place) this.#finding = undefined;
        this.onChange?.();
      }));
  }

  /** Reads what another tab may have changed. */
  look(): void {
    this.#ask("look");
  }

  async refresh(): Promise<void> {
    await this.find();
    await this.#inTurn("refresh");
  }

  /** Resolves once the server has answered, or has failed to. */
  async send(command: SyncCommand): Promise<void> {
    await this.find();
    this.failure = undefined;
    this.#ask(command);
    await this.#inTurn("refresh");
  }

  get #isShown(): boolean {
    return document.visibilityState === "visible";
  }

  async #find(): Promise<void> {
    const address = await this.#app.leaderboard;
    if (!address) return void (this.isOffered = false);
    this.#place = { address, records: await this.#app.records() };
    this.isOffered = this.#ask("look")?.key ? true : undefined;
    if (this.isOffered) return;
    const response = await this.#fetch("state", "cookie", PROBE_TIMEOUT_MS);
    if (response.status >= 500 || [408, 429].includes(response.status)) return;
    // A 200 that is not JSON, as from a hotel's login page, throws here and is asked again.
    const state = (response.ok ? await response.json() : {}) as { enabled?: true; key?: string };
    if (state.key) this.#ask({ restore: state.key });
    this.isOffered = state.enabled === true;
  }

  #fetch(route: string, key: string, waitMs: number, request?: RequestInit): Promise<Response> {
    return fetch(`${this.#place?.address}api/v1/sync/${route}`, {
      ...request,
      headers: { "peg-sync": key, "content-type": "application/json" },
      referrerPolicy: "strict-origin",
      signal: AbortSignal.timeout(waitMs),
    });
  }

  #ask(command: SyncCommand): SyncView | undefined {
    if (!this.#place) return undefined;
    const [{ address, records }, before] = [this.#place, this.view];
    const view = (this.view = records.ask("sync", [address, command]));
    const hasStopped = view.problem === "gone" && Boolean(before?.key);
    this.hasStopped ||= hasStopped;
    this.failure = view.failure ?? this.failure;
    if (view.status === "undecided" && before?.key) this.#startAgain();
    if (view.reopens) this.#app.main.round.send({ open: { setup: {}, anyStart: true } });
    if (view.hasNews || hasStopped) this.#onNews();
    this.onChange?.();
    return view;
  }

  /** The storage was cleared under this page. Turning sync on now would overwrite the cookie. */
  #startAgain(): void {
    [this.isOffered, this.#finding] = [undefined, undefined];
    void this.refresh();
  }

  #schedule(waitMs: number): void {
    clearTimeout(this.#timer);
    const isActive = typeof this.view?.waitMs === "number";
    if (isActive && this.#isWatching && this.#isShown)
      this.#timer = setTimeout(() => void this.#inTurn("next"), Math.max(waitMs, PAUSE_MS));
  }

  /** Tabs take turns. A page on plain HTTP has no locks. */
  #inTurn(first: "next" | "refresh"): Promise<void> {
    if (!this.#place) return Promise.resolve();
    let working: Promise<void> | undefined;
    const work = (): Promise<void> => (working ??= this.#exchange(first));
    const name = `peg-solitaire sync ${this.#place.address}`;
    const locked = async (): Promise<void> =>
      navigator.locks.request(name, { signal: AbortSignal.timeout(TURN_WAIT_MS) }, work);
    const run = (): Promise<void> => locked().catch(work);
    return (this.#turn = this.#turn.then(run, run));
  }

  async #exchange(first: "next" | "refresh"): Promise<void> {
    for (let calls = 0; calls < MOST_CALLS; calls++) {
      const call = this.#ask(calls === 0 ? first : "next")?.call;
      if (!call) break;
      const reply = await this.#carry(call);
      this.#ask({ answered: { ...reply, board: this.#app.main.snapshot.roundId } });
    }
    this.#schedule(this.view?.waitMs ?? 0);
  }

  async #carry(call: SyncCall): Promise<{ ticket: string; body: string; retryAfterMs: number }> {
    const { route, key, body, ticket } = call;
    try {
      const request = { method: "POST", body, keepalive: body.length < KEEPALIVE_CHARS };
      const response = await this.#fetch(route, key, TIMEOUT_MS, request);
      return { ticket, body: await response.text(), retryAfterMs: retryAfterMs(response) };
    } catch {
      return { ticket, body: "", retryAfterMs: 0 };
    }
  }
}
