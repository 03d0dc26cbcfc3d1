/**
 * Asks the browser to keep the storage, and words the engine's offer of a safer place for it.
 *
 * An offer is taken only where it moves nothing: for the line under the main board or a daily
 * before the first jump, and by `open.tsx` for a toast that is drawn together with a page.
 */

import type { Records } from "../../engine/records";
import type { Circumstances } from "../../generated/types";
import { goTo } from "../widgets/links";
import type { App, Toast } from "./screen";

/** A page on plain HTTP cannot ask, which is as good as a refusal. */
async function isStorageKept(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

export class Safekeeping {
  readonly #app: App;
  #records: Records | undefined;
  #answer: Promise<void> | undefined;
  #isRefused = false;

  constructor(app: App) {
    this.#app = app;
  }

  /** Firefox shows a prompt for this, so call it only once there is something worth keeping. */
  askBrowser(): Promise<void> {
    return (this.#answer ??= isStorageKept().then((isKept) => void (this.#isRefused = !isKept)));
  }

  /** A browser that refused a tab may keep the storage of an installed app. */
  askAgain(): Promise<void> {
    this.#answer = undefined;
    return this.askBrowser();
  }

  /** Finds out what `takeOffer` needs to know. It never rejects. */
  async prepare(): Promise<void> {
    await this.#app.sync.find();
    // Without the records there is no offer, and the next call tries again.
    this.#records = await this.#app.records().catch(() => undefined);
    const ifRefused = { ...this.#circumstances(), isRefused: true };
    if (this.#records?.ask("dueOffer", ifRefused) === "install") await this.askBrowser();
  }

  /** The offer that is due, if any. The caller must show it, as it is not made again. */
  takeOffer(): Required<Toast> | undefined {
    const app = this.#app;
    const { t, installer, sync } = app;
    if (sync.hasStopped) {
      sync.hasStopped = false;
      const action = goTo(app, t("keeping.stopped.action"), "#/sync", true);
      return { text: t("keeping.stopped"), action };
    }
    const offer = this.#records?.ask("takeOffer", this.#circumstances());
    if (!offer) return undefined;
    const action = goTo(app, t(`keeping.${offer}.action`), "#/sync", true);
    if (offer === "install" && installer.way === "prompt") action.run = () => installer.install();
    if (offer === "sync") action.run = () => (void sync.send("turnOn"), app.router.go("#/sync"));
    return { text: t(`keeping.${offer}`), action };
  }

  #circumstances(): Circumstances {
    const { installer, sync } = this.#app;
    return {
      // Whoever has turned it on or off has answered the question.
      canSync: sync.isOffered === true && sync.view?.status === "undecided",
      isSynced: Boolean(sync.view?.key),
      isRefused: this.#isRefused,
      canInstall: Boolean(installer.way),
    };
  }
}
