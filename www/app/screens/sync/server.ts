/** The part of `#/sync` that keeps the progress on the site's server. */

import type { SyncCommand, SyncProblem } from "../../../generated/types";
import type { Messages } from "../../../words/messages";
import type { Opener, Visit } from "../../shell/screen";
import type { Syncer } from "../../shell/syncer";
import { wholeUrl } from "../../widgets/links";

export type Words = Messages<"sync">;
type Action = "turnOn" | "join" | "replace" | "stop" | "delete";
export type Question = "replace" | "delete";

/** `#/sync/KEY` loads nothing, so that the key leaves the address bar and the history at once. */
export const invitation: Opener = ({ app, path }) => {
  app.sync.invitation = path.join("/");
  app.router.replace("#/sync");
  return Promise.resolve(undefined);
};

export class ServerSync {
  /** What the player is asked to confirm. */
  question: Question | undefined;
  /** The text in the box for a link, while that is open. */
  typed: string | undefined;
  /** The player's last action. The line that reports on it takes the focus. */
  last: { action: Action; isDone: boolean } | undefined;
  readonly #sync: Syncer;
  #isLooking = true;

  constructor(
    readonly visit: Visit,
    readonly t: Words,
  ) {
    const sync = (this.#sync = visit.app.sync);
    visit.signal.addEventListener("abort", () => (sync.failure = undefined));
    sync.onChange = () => {
      // This screen says so itself.
      if (!visit.signal.aborted) sync.hasStopped = false;
      visit.redraw();
    };
  }

  /** Which controls to show. */
  get stage(): "none" | "unknown" | "invited" | "off" | "on" | "waiting" {
    const { isOffered, view, invitation: key } = this.#sync;
    if (isOffered === false) return "none";
    if (!isOffered || !view) return "unknown";
    if (view.status === "replacing" || view.status === "deleting") return "waiting";
    if (key && key !== view.key) return "invited";
    return view.key ? "on" : "off";
  }

  /** Whether the site is known to sync, or the player has come by a link that says so. */
  get isShown(): boolean {
    const { isOffered, view, invitation: key } = this.#sync;
    return Boolean(key) || (isOffered ?? Boolean(view));
  }

  get link(): string | undefined {
    const key = this.#sync.view?.key;
    return key ? wholeUrl(`#/sync/${key}`) : undefined;
  }

  get canRetry(): boolean {
    if (this.stage === "unknown") return !this.#isLooking;
    return Boolean(this.link && this.#sync.view?.problem);
  }

  /** When this device last synced. */
  get time(): string {
    const [{ t }, at] = [this, this.#sync.view?.syncedAt];
    if (!at) return t("never");
    if (Math.abs(Date.now() - at) < 60_000) return t("justNow");
    const format = new Intl.DateTimeFormat(t.language, { dateStyle: "medium", timeStyle: "short" });
    return t("at", { time: format.format(at) });
  }

  /** What is going on, or what has come of the last action. */
  get report(): { text: string; problem?: true } {
    const { t, stage, last } = this;
    const { view, failure } = this.#sync;
    const say = (problem: SyncProblem | "none", more = ""): { text: string; problem: true } => ({
      text: `${t(`problem.${problem}`)} ${more}`.trim(),
      problem: true,
    });
    if (stage === "none") return say("none");
    if (last?.isDone === false || view?.status === "joining") return { text: t("working") };
    if (stage === "unknown") return this.#isLooking ? { text: t("working") } : say("unreachable");
    if (failure) return say(failure);
    const waits = view?.status === "replacing" || view?.status === "deleting";
    if (view?.problem && stage !== "invited")
      return say(view.problem, waits ? t(`waits.${view.status as "deleting"}`) : "");
    return { text: waits ? t("working") : last ? t(`done.${last.action}`) : "" };
  }

  refresh = async (): Promise<void> => {
    this.#isLooking = true;
    await this.#sync.refresh();
    this.#isLooking = false;
    this.visit.redraw();
  };

  turnOn = (): Promise<void> => this.#act("turnOn", "turnOn");

  stop = (): Promise<void> => this.#act("stop", "stop");

  /** With the link that was opened, or else the one that was typed. */
  join = async (): Promise<void> => {
    const sync = this.#sync;
    if (this.last?.isDone === false) return;
    // The old copy may have news that this device would otherwise never get.
    await this.#act("join", { join: sync.invitation ?? this.typed ?? "" }, sync.refresh());
    const isFinal = sync.failure === "brokenLink" || sync.failure === "unknownLink";
    if (!sync.failure || isFinal) sync.invitation = undefined;
    if (!sync.failure) this.typed = undefined;
    this.visit.redraw();
  };

  decline = (): void => {
    [this.#sync.invitation, this.#sync.failure, this.last] = [undefined, undefined, undefined];
    this.visit.redraw();
  };

  type = (text: string): void => {
    this.typed = text;
    this.visit.redraw();
  };

  ask = (question?: Question): void => {
    this.question = question;
    this.visit.redraw();
  };

  confirm = async (): Promise<void> => {
    const { question } = this;
    this.question = undefined;
    if (question) await this.#act(question, question);
  };

  async #act(action: Action, command: SyncCommand, before?: Promise<void>): Promise<void> {
    const last = (this.last = { action, isDone: false as boolean });
    if (action !== "join") this.#sync.invitation = undefined;
    this.visit.redraw();
    await before;
    await this.#sync.send(command);
    last.isDone = true;
    this.visit.redraw();
  }
}
