import { expect } from "@playwright/test";
import sharp from "sharp";

/** Runs in the page: the first visible match, in the document or a shadow root. */
function findVisible(selector, text) {
  const hosts = [...document.querySelectorAll("*")];
  const roots = [document, ...hosts.flatMap((it) => it.shadowRoot ?? [])];
  return roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .find((it) => it.getClientRects().length && (it.ariaLabel ?? it.textContent).includes(text));
}

export const hole = (name) => `[data-hole=${name}]`;

/** Uses a page through the browser's own pointer input, never through synthetic events. */
export class Player {
  constructor(driver, origin) {
    this.driver = driver;
    this.origin = origin;
  }

  /** Opens one of the app's screens, and waits until the app has started. */
  async open(hash = "") {
    await this.driver.get(`${this.origin}/${hash}`);
    await this.see("header a");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.see("header a");
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Runs `read` in the page on what matches, or gives `null` if nothing does. */
  read(selector, read, text = "") {
    const script = `const it = (${findVisible})(...arguments); return it ? (${read})(it) : null`;
    return this.run(script, selector, text);
  }

  /** Waits until there is a match, and then reads it. */
  async see(selector, text = "", read = (it) => it.textContent) {
    let value;
    const look = async () => (value = await this.read(selector, read, text));
    await expect.poll(look, `${selector} with "${text}"`).not.toBeNull();
    return value;
  }

  state() {
    return this.see("peg-solitaire", "", (it) => it.state);
  }

  expectState(state) {
    return expect.poll(() => this.state()).toMatchObject(state);
  }

  /** What the canvas shows under a hole's control. */
  expectPainted(name, what) {
    const painted = (button) => {
      const canvas = button.getRootNode().querySelector("canvas");
      const [frame, box] = [canvas.getBoundingClientRect(), button.getBoundingClientRect()];
      const x = ((box.left + box.width / 2 - frame.left) / frame.width) * canvas.width;
      const y = ((box.top + box.height / 2 - frame.top) / frame.height) * canvas.height;
      const [red, , blue, alpha] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return alpha === 0 ? "nothing" : blue > red ? "marble" : "wood";
    };
    return expect.poll(() => this.read(hole(name), painted), name).toBe(what);
  }

  async #place(selector, text) {
    const centre = await this.see(selector, text, (it) => {
      it.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
    return { ...centre, duration: 0 };
  }

  async click(selector, text) {
    const place = await this.#place(selector, text);
    await this.driver.actions().move(place).press().release().perform();
  }

  /** Presses the button or link with this label. */
  press(label) {
    return this.click("button, a", label);
  }

  async play(jumps) {
    const places = {};
    const actions = this.driver.actions();
    for (const name of jumps.flatMap((jump) => jump.split("-"))) {
      places[name] ??= await this.#place(hole(name));
      actions.move(places[name]).press().release();
    }
    await actions.perform();
  }

  async drag(from, to) {
    const [start, end] = [await this.#place(from), await this.#place(to)];
    const halfway = { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1, duration: 0 };
    await this.driver.actions().move(start).press().move(halfway).move(end).release().perform();
  }

  /** The first hint rings a peg, and the second names the jump that this returns. */
  async askForJump() {
    await this.press("Hint");
    await this.see("[part=message]", "ringed peg");
    await this.press("Hint");
    const message = await this.see("[part=message]", "Jump from");
    return /from (..) to (..)/.exec(message).slice(1).join("-");
  }

  /** The screen's colours at these distances to the right of an element's middle. */
  async colours(selector, distances) {
    const { x, y } = await this.#place(selector);
    const screen = Buffer.from(await this.driver.takeScreenshot(), "base64");
    const colour = async (distance) => {
      const pixel = sharp(screen).extract({ left: x + distance, top: y, width: 1, height: 1 });
      return (await pixel.raw().toBuffer()).toString("hex");
    };
    return Promise.all(distances.map(colour));
  }

  /** Saves the window, or the given size of its top left corner, once nothing moves. */
  async photograph(path, size) {
    let [before, picture] = [];
    const isStill = async () => {
      const whole = sharp(Buffer.from(await this.driver.takeScreenshot(), "base64"));
      before = picture;
      picture = await (size ? whole.extract({ left: 0, top: 0, ...size }) : whole).toBuffer();
      return before?.equals(picture);
    };
    await expect.poll(isStill, { intervals: [100] }).toBe(true);
    await sharp(picture).toFile(path);
  }
}
