/** Installing the app, and asking the browser to keep its data. */

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;
/** Fires `change` when the browser makes or withdraws its offer. */
export const installOffers = new EventTarget();

function setOffer(next?: InstallOffer): void {
  offer = next;
  installOffers.dispatchEvent(new Event("change"));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  setOffer(event as InstallOffer);
});

addEventListener("appinstalled", () => {
  setOffer();
  askToKeepStorage();
});

export const canInstall = (): boolean => offer !== undefined;

export function install(): void {
  void offer?.prompt();
  setOffer();
}

/** iOS makes no offer. An iPad passes for a Mac, but has a touch screen. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const ios =
    /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return ios && !matchMedia("(display-mode: standalone)").matches;
}

/** Firefox asks the player, so this waits until there is something worth keeping. */
export function askToKeepStorage(): void {
  if ("storage" in navigator) navigator.storage.persist().catch(() => false);
}
