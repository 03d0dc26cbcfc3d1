import { finger } from "../support/finger.js";
import { ANIMATED, expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { BEYOND_PROOF, QUICKEST_LOSS } from "../support/lines.js";
import { hintAfterOutage } from "../support/outage.js";

const TAG = "<peg-solitaire></peg-solitaire>";
const script = (base = "") => `<script type="module" src="${base}/peg-solitaire.js"></script>`;
const CSP = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const visit = (page, host, body, headers) =>
  page.goto(host.page("/host.html", `<!doctype html>${body}`, headers));

async function getHint(game) {
  await game.button("Hint").tap();
  await expect(game.message).toContainText("ringed peg");
}

async function collect(page, type, pick) {
  await page.addInitScript(
    `{ const seen = []; addEventListener("${type}", (it) => seen.push((${pick})(it))); window["seen ${type}"] = seen }`,
  );
  return () => page.evaluate((name) => window[name], `seen ${type}`);
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("two elements and two script tags share one wasm and one worker, and leave no trace", async ({
    page,
    host,
  }) => {
    await visit(page, host, "");
    const globals = () =>
      page.evaluate(() => Object.getOwnPropertyNames(window).filter((it) => !it.startsWith("__p")));
    const before = await globals();
    await visit(page, host, script() + script().replace(".js", ".js?again") + TAG + TAG);
    const [first, second] = [0, 1].map(
      (index) => new Game(page, page.locator("peg-solitaire").nth(index)),
    );
    await (await first.ready()).tapJumps(["d2-d4"]);
    await getHint(first);
    await getHint(second);
    expect(await second.history()).toEqual([]);
    expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(2);
    expect(page.workers()).toHaveLength(1);
    expect(await globals()).toEqual(before);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

test("under the documented CSP and with a wrong wasm MIME type, it plays with no violation", async ({
  page,
  host,
}) => {
  host.intercept = (path) =>
    path.endsWith(".wasm")
      ? { ...host.file(path), headers: { "content-type": "text/plain" } }
      : undefined;
  const violations = await collect(page, "securitypolicyviolation", (it) => it.violatedDirective);
  await visit(page, host, script() + TAG, { "content-security-policy": CSP });
  const game = await new Game(page).ready();
  await getHint(game);
  await game.pressJumps(QUICKEST_LOSS);
  await game.button("Review").tap();
  await expect(game.message).toContainText("lost the game");
  expect(await violations()).toEqual([]);
});

test("from a CDN under its documented CSP, a page gets a hint and a peg-end, and outlasts an outage", async ({
  page,
  host,
  otherHost,
}) => {
  const cdn = host.origin;
  host.headers = { "access-control-allow-origin": "*" };
  const violations = await collect(page, "securitypolicyviolation", (it) => it.violatedDirective);
  const ends = await collect(page, "peg-end", (it) => it.detail.status);
  const policy = `${CSP.replaceAll("'self'", cdn)}; worker-src blob: ${cdn}`;
  const game = new Game(page);
  await hintAfterOutage(game, () =>
    visit(page, otherHost, script(cdn) + TAG, { "content-security-policy": policy }),
  );
  await game.tapJumps(QUICKEST_LOSS);
  expect([await ends(), await violations(), page.workers().length]).toEqual([["lost"], [], 1]);
  expect(otherHost.requests.filter((path) => path !== "/favicon.ico")).toEqual(["/host.html"]);
});

test("without wasm-unsafe-eval there is a readable message and a peg-error", async ({
  page,
  host,
}) => {
  const errors = await collect(page, "peg-error", (it) => it.detail.message);
  await visit(page, host, script() + TAG, { "content-security-policy": "script-src 'self'" });
  await expect(page.getByRole("alert")).toContainText("needs 'wasm-unsafe-eval'");
  expect(await errors()).toEqual([expect.stringContaining("wasm-unsafe-eval")]);
});

test("with workers forbidden, the search runs in slices between the page's own tasks", async ({
  page,
  host,
}) => {
  await visit(page, host, script() + TAG, {
    "content-security-policy": `${CSP}; worker-src 'none'`,
  });
  const game = await new Game(page).ready();
  await getHint(game);
  const turns = await game.element.evaluate(async (element, line) => {
    element.load({ board: "wiegleb" });
    element.play(line);
    let count = 0;
    const timer = setInterval(() => count++);
    await element.analyze();
    clearInterval(timer);
    return count;
  }, BEYOND_PROOF);
  expect(turns).toBeGreaterThan(10);
  expect(page.workers()).toEqual([]);
});

test("a 404, an HTML page or a cut-off file in place of the wasm gives a message with a retry", async ({
  page,
  host,
}) => {
  const faults = [
    () => ({ status: 404 }),
    () => ({ body: "<!doctype html>" }),
    (file) => ({ body: file.body.subarray(0, 9000) }),
  ];
  const errors = await collect(page, "peg-error", (it) => it.detail.message);
  host.headers = { "cache-control": "max-age=3600" };
  host.intercept = (path) =>
    path.endsWith(".wasm") ? faults.shift()?.(host.file(path)) : undefined;
  await visit(page, host, script() + TAG);
  for (const count of [1, 2, 3]) {
    await expect.poll(errors).toHaveLength(count);
    await expect(page.getByRole("alert")).toContainText(
      /^The game could not load \((a problem with the site|a damaged file)\)/,
    );
    expect((await errors())[0]).toContain("game.wasm: HTTP 404");
    await page.getByRole("button", { name: "Try again" }).press("Enter");
  }
  const game = await new Game(page).ready();
  await game.tapJumps(["d2-d4"]);
  expect(await game.history()).toEqual(["d2-d4"]);
});

test("removed and added 100 times, it keeps its round and nothing piles up", async ({
  page,
  host,
}) => {
  await page.emulateMedia(ANIMATED);
  await visit(page, host, script() + TAG);
  const game = await new Game(page).ready();
  await game.tapJumps(["d2-d4"]);
  await getHint(game);
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).jsEventListeners;
  };
  const before = await listeners();
  const frames = await game.element.evaluate(async (element) => {
    const nextFrame = requestAnimationFrame.bind(window);
    for (let time = 0; time < 100; time++) {
      element.remove();
      if (time % 10 === 0) await new Promise(nextFrame);
      document.body.append(element);
    }
    await new Promise(nextFrame);
    await new Promise(nextFrame);
    let asked = 0;
    window.requestAnimationFrame = (draw) => (asked++, nextFrame(draw));
    for (let frame = 0; frame < 10; frame++) await new Promise(nextFrame);
    return asked;
  });
  expect([frames, page.workers().length]).toEqual([0, 1]);
  expect(await listeners()).toBeLessThanOrEqual(before);
  await game.tapJumps(["f3-d3"]);
  expect(await game.history()).toEqual(["d2-d4", "f3-d3"]);
  await expect.poll(() => game.seen("d3")).toBe("marble");
});

test("the host's styles change nothing", async ({ page, host }) => {
  const picture = async (css) => {
    await visit(page, host, `<style>body { margin: 0 } ${css}</style>${script()}${TAG}`);
    const game = await new Game(page).ready();
    await expect.poll(() => game.seen("d2")).toBe("marble");
    return game.element.screenshot();
  };
  const hostile = `html { font-size: 62.5% } button, canvas { width: 9px !important; display: none }
    * { box-sizing: content-box; font: italic 9px/3 serif; color: red; letter-spacing: 4px; text-align: right; text-transform: uppercase }`;
  expect((await picture(hostile)).equals(await picture(""))).toBe(true);
});

test("keys on the board stay there, keys elsewhere do nothing, and Tab leaves", async ({
  page,
  host,
}) => {
  await visit(
    page,
    host,
    `${script()}<peg-solitaire controls="undo"></peg-solitaire><input><div style="height:3000px"></div>`,
  );
  const game = await new Game(page).ready();
  await game.pressJumps(["d2-d4"]);
  await game.hole("d4").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Space", "End"])
    await page.keyboard.press(key);
  await expect(game.hole("e7")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.press("Tab");
  await expect(game.button("Undo")).toBeFocused();
  await page.getByRole("textbox").pressSequentially("u h");
  await page.keyboard.press("Control+z");
  expect(await game.state()).toMatchObject({ history: ["d2-d4"], assisted: false });
});

test("until it is on the page, its clock does not run", async ({ page, host }) => {
  await page.clock.install();
  await page.goto(
    host.page("/host.html", '<script type="module" src="peg-solitaire.js"></script>'),
  );
  const board = await page.evaluateHandle(async () => {
    await customElements.whenDefined("peg-solitaire");
    const element = document.createElement("peg-solitaire");
    await element.ready;
    element.play("d2-d4");
    return element;
  });
  // A jump that a script makes is charged a fixed time.
  const charged = await board.evaluate((it) => it.state.elapsedMs);
  await page.clock.fastForward(60_000);
  expect(await board.evaluate((it) => it.state.elapsedMs)).toBe(charged);
  await board.evaluate((it) => document.body.append(it));
  await page.clock.fastForward(60_000);
  expect(await board.evaluate((it) => it.state.elapsedMs)).toBeGreaterThan(charged);
});

test("on a board that is added late, a double tap presses no control that moved under it", async ({
  page,
  host,
}) => {
  await visit(page, host, script());
  await page.locator("body").evaluate((body, tag) => (body.innerHTML = tag), TAG);
  const game = await new Game(page).ready();
  await game.call("play", "d2-d4");
  const [hint, undo] = await Promise.all(
    ["Hint", "Undo"].map((name) => game.button(name).boundingBox()),
  );
  const onHint = await finger(page, game.button("Hint"));
  await onHint();
  await game.element.evaluate((it, by) => (it.style.translate = `${by}px`), hint.x - undo.x);
  await onHint();
  expect(await game.history()).toEqual(["d2-d4"]);
  await game.button("Undo").click();
  expect(await game.history()).toEqual([]);
});
