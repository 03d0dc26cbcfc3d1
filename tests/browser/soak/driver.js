/** The soak's side outside the page: real input, reloads, resizes and the readings of memory. */

import { LANGUAGES, messages } from "../support/screens.js";
import { weighHeap } from "./heap.js";
import { fullRecords } from "./records.js";

const WORDS = Object.fromEntries(
  LANGUAGES.map((it) => [
    it,
    Object.assign(
      ...["element", "coach", "screens", "puzzles", "solve"].map((name) => messages(it, name)),
    ),
  ]),
);

/** Gives a page or a worker `wasmBytes(searches)`, without keeping any module alive. */
function watchWasm() {
  const { instantiate } = WebAssembly;
  const memories = [];
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    const { exports } = made.instance ?? made;
    const searches = "find" in exports || "coach_work" in exports;
    memories.push({ searches, memory: new WeakRef(exports.memory) });
    return made;
  };
  globalThis.wasmBytes = (searches) =>
    memories
      .filter((it) => it.searches === searches)
      .reduce((sum, { memory }) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
}

export class Driver {
  errors = [];

  constructor(page, seed) {
    this.page = page;
    this.log = {
      random: seed,
      actions: 0,
      real: 0,
      kinds: {},
      boards: {},
      endings: {},
      latest: [],
    };
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  async open(host) {
    host.mounts = {
      "/soak/": "tests/browser/soak",
      "/support/": "tests/browser/support",
      ...host.mounts,
    };
    host.intercept = (path) => {
      // The browser would report a missing file as an error.
      if (path === "/config.json") return { body: "{}" };
      if (!/coach-worker.*\.js$/.test(path)) return undefined;
      const file = host.file(path);
      return { ...file, body: `(${watchWasm})();${file.body}` };
    };
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.addInitScript(watchWasm);
    await this.page.goto(host.origin);
    await this.page.evaluate(
      (it) => localStorage.setItem("peg-solitaire:records", it),
      fullRecords(),
    );
    this.devtools = await this.page.context().newCDPSession(this.page);
    await this.#call("start", this.log, WORDS);
  }

  /** Straight through the protocol, since Playwright's own calls leave objects in the page. */
  async #call(name, ...values) {
    const { result, exceptionDetails } = await this.devtools.send("Runtime.evaluate", {
      expression: `import("/soak/player.js").then((it) => it.${name}(...${JSON.stringify(values)}))`,
      awaitPromise: true,
      returnByValue: true,
      // As after a real touch, without which sound and vibration are refused.
      userGesture: true,
    });
    if (exceptionDetails) this.#fail(exceptionDetails.exception.description);
    return result.value;
  }

  #fail(cause) {
    throw new Error(`${cause}\n\nThe latest actions:\n${this.log.latest.join("\n")}`);
  }

  async play(plan) {
    for (;;) {
      const { log, order, failure } = await this.#call("play", plan);
      this.log = log;
      if (failure || this.errors.length > 0) this.#fail([...this.errors, failure].join("\n"));
      if (!order) return;
      await this.#carryOut(order);
    }
  }

  async #carryOut({ tap, drag, key, resize, reload }) {
    const { page } = this;
    if (tap) await page.touchscreen.tap(tap.x, tap.y);
    if (key) await page.keyboard.press(key);
    if (resize) await page.setViewportSize(resize);
    if (drag) {
      await page.mouse.move(drag[0].x, drag[0].y);
      await page.mouse.down();
      await page.mouse.move(drag[1].x, drag[1].y, { steps: 2 });
      await page.mouse.up();
    }
    if (reload) {
      await page.reload();
      await this.#call("start", this.log, WORDS);
    }
  }

  /** Brings the page to rest, collects its garbage, and reads what is left. */
  async memory() {
    const { page, devtools } = this;
    await this.play({ set: "comeToRest" });
    // Finalizers free the engine's games between the rounds, which lets go of more.
    for (let round = 0; round < 3; round++) {
      await page.evaluate(() => new Promise(requestAnimationFrame).then(() => undefined));
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const heap = await weighHeap(devtools);
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasmKB = async (place, searches) =>
      (await place.evaluate((it) => globalThis.wasmBytes(it), searches)) / 1024;
    const workers = await Promise.all(page.workers().map((it) => wasmKB(it, true)));
    return {
      ...heap,
      nodes,
      listeners: jsEventListeners,
      workers: workers.length,
      pageWasmKB: await wasmKB(page, false),
      catalogWasmKB: await wasmKB(page, true),
      coachWasmKB: workers.reduce((sum, size) => sum + size, 0),
    };
  }
}
