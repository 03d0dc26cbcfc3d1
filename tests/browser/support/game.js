import { expect } from "@playwright/test";

/** Drives one `<peg-solitaire>`, by default the one on screen, as a player would. */
export class Game {
  constructor(page, element = page.locator("peg-solitaire:visible")) {
    this.page = page;
    this.element = element;
    this.banner = element.locator("[part=banner]");
    this.message = element.locator("[part=message]");
    this.spoken = element.getByRole("status");
  }

  async open(address) {
    await this.page.goto(address);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await expect(this.element.locator("[data-hole]").first()).toBeVisible();
    return this;
  }

  /** Waits for the leaderboard's client. A first round that ends before its notice is not sent. */
  async awaitLeaderboard() {
    await this.page.waitForFunction(() => localStorage["peg-solitaire:v2:leaderboards"]);
    return this;
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  async history() {
    return (await this.state()).history;
  }

  /** Calls one of the element's methods. */
  call(method, argument) {
    return this.element.evaluate((it, [name, value]) => it[name](value), [method, argument]);
  }

  hole(name) {
    return this.element.locator(`[data-hole=${name}]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async centre(name) {
    const { x, y, width, height } = await this.hole(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Touches the screen where each hole is. The board must keep still from the first to the last. */
  async tap(...holes) {
    // Playwright locates only the first hole, which waits for the board and allows for an iframe.
    const first = await this.centre(holes[0]);
    const offsets = await this.hole(holes[0]).evaluate((hole, names) => {
      const from = hole.getBoundingClientRect();
      return names.map((name) => {
        const to = hole.getRootNode().querySelector(`[data-hole=${name}]`).getBoundingClientRect();
        return { x: to.x - from.x, y: to.y - from.y };
      });
    }, holes);
    for (const { x, y } of offsets) await this.page.touchscreen.tap(first.x + x, first.y + y);
  }

  tapJumps(jumps) {
    return this.tap(...jumps.flatMap((jump) => jump.split("-")));
  }

  /** Activates the holes' controls as a screen reader would: quick, and unassisted. */
  pressJumps(jumps) {
    const holes = jumps.flatMap((jump) => jump.split("-"));
    return this.element.evaluate((element, names) => {
      for (const name of names) element.shadowRoot.querySelector(`[data-hole=${name}]`).click();
    }, holes);
  }

  /** A round counts only with a jump of the player's own. The rest, by script, take a human's time. */
  async finishWithHelp(jumps) {
    await this.call("play", jumps.slice(0, -1).join(" "));
    await this.pressJumps(jumps.slice(-1));
  }

  /** What the canvas shows under a hole's control: `marble`, `dot` or `wood`. */
  seen(name) {
    return this.hole(name).evaluate((button) => {
      const canvas = button.getRootNode().querySelector("canvas");
      const [frame, box] = [canvas.getBoundingClientRect(), button.getBoundingClientRect()];
      const x = ((box.left + box.width / 2 - frame.left) / frame.width) * canvas.width;
      const y = ((box.top + box.height / 2 - frame.top) / frame.height) * canvas.height;
      const [red, green, blue, alpha] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      if (alpha === 0) return "nothing";
      return blue > red && blue > green ? "marble" : green > red ? "dot" : "wood";
    });
  }

  /** By how many pixels the canvas is narrower or wider than its place on the screen. */
  missingPixels() {
    return this.element.locator("canvas").evaluate((canvas) => {
      const wanted = canvas.getBoundingClientRect().width * devicePixelRatio;
      return Math.abs(canvas.width - wanted);
    });
  }

  /** Starts to collect the element's events, and returns a function that reads them. */
  async watchEvents() {
    const events = await this.element.evaluateHandle((element) => {
      const list = [];
      for (const type of ["peg-jump", "peg-undo", "peg-end", "peg-error"]) {
        element.ownerDocument.addEventListener(type, ({ detail }) => list.push({ type, detail }));
      }
      return list;
    });
    return async (type) =>
      (await events.jsonValue()).filter((it) => it.type === type).map((it) => it.detail);
  }
}

/** Tells the page that its tab was hidden or shown. */
export function setVisible(page, visible) {
  return page.evaluate(
    (value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
    visible ? "visible" : "hidden",
  );
}

/** Stops the page's clock. Returns a function that moves it on. */
export async function holdClock(page) {
  await page.addInitScript(() => {
    window.uptime = 0;
    performance.now = () => window.uptime;
  });
  return (ms) => page.evaluate((more) => (window.uptime += more), ms);
}

/** Waits until the service worker has the whole app, and serves this page. */
export const offlineCopy = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The stored keys, each id in them written as `ID`. */
export const storedKeys = async (page) =>
  Object.keys(await stored(page)).map((key) => key.replace(/(:v2:[a-z]+)-[\da-f-]{8,}$/, "$1-ID"));

/** The app's results, oldest first, from the pieces that docs/formats.md describes. */
export async function recordedRounds(page) {
  const rows = Object.entries(await stored(page))
    .filter(([key]) => key.startsWith("peg-solitaire:v2:results-"))
    .flatMap(([, text]) => JSON.parse(text).data)
    .map(([id, , , number, , goal, assisted, finish]) => ({ id, number, goal, assisted, finish }))
    .sort((one, other) => one.number - other.number);
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}
