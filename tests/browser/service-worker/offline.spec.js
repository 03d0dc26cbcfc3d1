import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { Game, offlineCopy, setVisible } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";
import { buildNextRelease } from "../support/next-build.js";

test.use({ serviceWorkers: "allow" });

const PREFIX = "/games/peg/";

async function install(page, host, prefix = PREFIX) {
  host.mounts[prefix] ??= "dist";
  delete host.mounts["/"];
  const game = await new Game(page).open(host.origin + prefix);
  await offlineCopy(page);
  return game;
}

test("nothing covers the title on a first visit, and the menu says that it is ready", async ({
  page,
  host,
}) => {
  await install(page, host);
  await expect(page.getByRole("button", { name: "Tutorial" })).toBeVisible();
  await expect(page.locator(".toast")).toHaveCount(0);
  await page.getByRole("link", { name: "Menu" }).tap();
  await expect(page.getByText("Ready to play offline")).toBeVisible();
});

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("under a sub-path it installs, asks nothing of anyone else, and restarts offline", async ({
  page,
  context,
  host,
}) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  host.intercept = (path) =>
    path.endsWith("/index.html") ? { status: 301, headers: { location: "./" } } : undefined;
  const game = await install(page, host);
  await game.tapJumps(BERGHOLT.slice(0, 3));
  expect(host.requests.filter((path) => !path.startsWith(PREFIX))).toEqual([]);
  await host.stop();
  await page.close();

  const again = new Game(await context.newPage());
  for (const suffix of ["", "?x=1", "index.html?fbclid=x"]) {
    await again.open(host.origin + PREFIX + suffix);
    expect(await again.history()).toEqual(BERGHOLT.slice(0, 3));
  }
  await again.pressJumps(BERGHOLT.slice(3));
  await again.page.getByRole("link", { name: "Menu" }).tap();
  await again.page.getByRole("link", { name: "You", exact: true }).tap();
  await again.page.getByRole("radio", { name: "Scores" }).check();
  await expect(again.page.locator("ol li")).toHaveText([/Perfect/]);
  expect(requested.filter((url) => !url.startsWith(host.origin + PREFIX))).toEqual([]);
});

test("a cache that another app deleted is made again", async ({ page, host }) => {
  const game = await install(page, host);
  const [name] = await cacheNames(page);
  const count = () =>
    page.evaluate(async (it) => (await (await caches.open(it)).keys()).length, name);
  const whole = await count();
  await page.evaluate((it) => caches.delete(it), name);
  await game.reload();
  await expect.poll(count).toBe(whole);
  await host.stop();
  await game.reload();
});

test("Chromium finds it installable, with every icon", async ({ host }) => {
  // Neither a private window nor the headless shell can install, so this needs a real profile.
  const executablePath = process.env.CHROMIUM;
  const context = await chromium.launchPersistentContext("", { executablePath });
  const page = await context.newPage();
  await install(page, host);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { url, errors, data } = await session.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest.id).toBeTruthy();
  for (const key of ["start_url", "scope"])
    expect(new URL(manifest[key], url).pathname).toBe(PREFIX);
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const widths = await page.evaluate(
    (sources) =>
      Promise.all(
        sources.map(
          async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width,
        ),
      ),
    [...manifest.icons.map(({ src }) => src), touchIcon],
  );
  expect(widths).toEqual([192, 512, 512, 180]);
  expect(manifest.icons[2].purpose).toBe("maskable");
  await context.close();
});

test("the menu offers to install when the browser does", async ({ game, page }) => {
  await game.page.getByRole("link", { name: "Menu" }).tap();
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await page.getByRole("button", { name: "Install the app" }).tap();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(page.getByText("Add to Home Screen")).toBeHidden();
});

test.describe(() => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });
  test("an iPhone gets a line of instructions", async ({ page, host }) => {
    await page.goto(`${host.origin}/#/menu`);
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
  });
});

test.describe("from one build to the next", () => {
  test.describe.configure({ mode: "default" });
  let next;
  test.beforeAll(() => buildNextRelease((next = mkdtempSync(join(tmpdir(), "peg-next-")))));
  test.afterAll(() => rmSync(next, { recursive: true }));

  async function release(page, host) {
    host.mounts[PREFIX] = next;
    await setVisible(page, true);
    return page.getByRole("button", { name: "Update" });
  }

  test("the update is offered past the HTTP cache, waits to be asked, and keeps the round", async ({
    page,
    host,
  }) => {
    host.headers = { "cache-control": "max-age=3600" };
    await install(page, host, "/games/copy/");
    const game = await install(page, host);
    await page.evaluate(() => caches.open("another-app").then(() => (window.sameVisit = true)));
    const [copy, old, other] = await cacheNames(page);
    await game.tapJumps(BERGHOLT.slice(0, 3));

    const update = await release(page, host);
    await expect(update).toBeVisible();
    expect(await page.evaluate(() => window.sameVisit)).toBe(true);
    await game.reload();
    await expect(game.button("Undo")).toBeVisible();
    await update.tap();
    await expect(game.button("Take back")).toBeVisible();
    expect(await game.history()).toEqual(BERGHOLT.slice(0, 3));
    await expect.poll(() => cacheNames(page)).not.toContain(old);
    expect(await cacheNames(page)).toEqual([copy, other, expect.stringContaining(PREFIX)]);
    await host.stop();
    await game.reload();
    await expect(game.button("Take back")).toBeVisible();
  });

  test("an old tab stays on its build, also for a part that it loads late", async ({
    page,
    context,
    host,
  }) => {
    const game = await install(page, host);
    const oldTab = await new Game(await context.newPage()).open(host.origin + PREFIX);
    await (await release(page, host)).tap();
    await expect(game.button("Take back")).toBeVisible();
    await host.stop();
    await expect(oldTab.button("Undo")).toBeVisible();
    await expect(oldTab.page.getByRole("button", { name: "Update" })).toBeVisible();
    for (const [tab, isNext] of [
      [oldTab.page, false],
      [page, true],
    ]) {
      await tab.evaluate(() => (location.hash = "#/settings"));
      await expect(tab.getByRole("switch", { name: "Sound" })).toBeVisible();
      expect(await tab.evaluate(() => "isNextRelease" in window)).toBe(isNext);
    }
  });

  test("the site's own embed gets the new build, although the old one is still installed", async ({
    page,
    host,
  }) => {
    await install(page, host);
    host.mounts[PREFIX] = next;
    const tags = '<script type="module" src="peg-solitaire.js"></script><peg-solitaire daily>';
    const game = await new Game(page).open(host.page(`${PREFIX}blog.html`, tags));
    await expect(game.message).toContainText("Par");
    await expect(game.button("Take back")).toBeVisible();
  });

  for (const [fault, file, reply] of [
    ["a missing file", /assets\/coach-worker-/, () => ({ status: 404 })],
    ["a cut-off file", /game-.*wasm/, () => ({ body: "\0asm" })],
    ["a page from the old build", /index\.html/, (host) => host.file("/old/index.html")],
  ]) {
    test(`after ${fault}, the old version still works offline`, async ({ page, host }) => {
      const game = await install(page, host);
      Object.assign(host.mounts, { [PREFIX]: next, "/old/": "dist" });
      host.intercept = (path) => (file.test(path) ? reply(host) : undefined);
      const outcome = await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        const found = new Promise(
          (resolve) => (registration.onupdatefound = () => resolve(registration.installing)),
        );
        await registration.update();
        const worker = await found;
        if (worker.state === "installing")
          await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
      });
      expect(outcome).toBe("redundant");
      await host.stop();
      await game.reload();
      await game.tapJumps(["d2-d4"]);
      await game.button("Undo").tap();
      expect(await cacheNames(page)).toHaveLength(1);
    });
  }
});
