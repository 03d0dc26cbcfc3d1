interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Keeps the browser's offer to install the app, which may come at any time. */
export class Installer {
  onChange: (() => void) | undefined;
  #offer: InstallOffer | undefined;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#keep(event as InstallOffer);
    });
    addEventListener("appinstalled", () => this.#keep());
  }

  /** Whether this page is the installed copy. */
  get isInstalled(): boolean {
    return matchMedia("(display-mode: standalone)").matches;
  }

  /** How the app can be installed from here. Safari makes no offer, so there it is done by hand. */
  get way(): "prompt" | "ios" | "mac" | undefined {
    const { userAgent, maxTouchPoints } = navigator;
    if (this.#offer) return "prompt";
    if (this.isInstalled) return undefined;
    // An iPad passes for a Mac, but has a touch screen.
    if (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1))
      return "ios";
    // Add to Dock came with Safari 17.
    return Number(/Macintosh.*Version\/(\d+)/.exec(userAgent)?.[1]) >= 17 ? "mac" : undefined;
  }

  /** `byHand` is for iOS. `offline` means that the offline copy is ready. */
  get status(): "offered" | "byHand" | "offline" | undefined {
    if (this.#offer) return "offered";
    if (this.way === "ios") return "byHand";
    return navigator.serviceWorker?.controller ? "offline" : undefined;
  }

  install(): void {
    void this.#offer?.prompt();
    this.#keep();
  }

  #keep(offer?: InstallOffer): void {
    this.#offer = offer;
    this.onChange?.();
  }
}
