/** Stand-ins for what well-known static hosts do by default. */

import { expect, test } from "../support/fixtures.js";
import { Game, offlineCopy } from "../support/game.js";

test.use({ serviceWorkers: "allow" });

const redirect = (location) => ({ status: 308, headers: { location } });

test.beforeEach(({ host }) => {
  host.mounts = { "/pegs/": "dist" };
});

for (const dropsSlash of [false, true]) {
  test(`it plays at /pegs, where /pegs/ ${dropsSlash ? "leads back there" : "is the same page"}`, async ({
    page,
    host,
  }) => {
    host.intercept = (path) => {
      if (path === "/pegs") return host.file("/pegs/");
      if (path === "/pegs/" && dropsSlash) return redirect("/pegs");
    };
    await page.goto(`${host.origin}/pegs#/puzzles/cross`, { waitUntil: "commit" });
    await expect(page.getByRole("heading", { name: "Cross" })).toBeVisible();
    expect(page.url()).toBe(`${host.origin}/pegs/#/puzzles/cross`);
  });
}

test("with `.html` and the query stripped and pictures recompressed, all still works", async ({
  page,
  host,
}) => {
  host.intercept = (path) => {
    if (path.endsWith(".html")) return redirect(path.replace(/(index)?\.html$/, ""));
    if (/\/\w+$/.test(path)) return host.file(`${path}.html`);
    const file = host.file(path);
    if (/\.(png|svg)$/.test(path))
      return { ...file, body: Buffer.concat([file.body, Buffer.from("\n")]) };
  };
  const game = await new Game(page).open(`${host.origin}/pegs/embed.html#board=triangle`);
  expect((await game.state()).board).toBe("triangle");

  await page.goto(`${host.origin}/pegs/en/rules.html`);
  expect(page.url()).toBe(`${host.origin}/pegs/en/rules`);
  await offlineCopy(page);
  const heading = await page.locator("h1").textContent();
  await host.stop();
  await page.reload();
  await expect(page.locator("h1")).toHaveText(heading);
});

test("a language's folder opens the game in that language, with or without its slash or a network", async ({
  page,
  host,
}) => {
  host.intercept = (path) => (path === "/pegs/th" ? host.file("/pegs/th/") : undefined);
  const opens = async (path, language) => {
    await page.goto(`${host.origin}/pegs/${path}#/puzzles/cross`, { waitUntil: "commit" });
    await expect(
      page.locator(`html[lang=${language}] [data-hole=d4]:visible`).first(),
    ).toBeVisible();
    expect(page.url()).toBe(`${host.origin}/pegs/?lang=${language}#/puzzles/cross`);
  };
  await opens("th", "th");
  await offlineCopy(page);
  await host.stop();
  await opens("nb", "nb");
  await opens("en/", "en");
  await opens("th/index.html", "th");
});

test("an install that fails names the file in the page's console", async ({ page, host }) => {
  host.intercept = (path) =>
    /\/coach-worker-.*js$/.test(path) ? { body: "minified()" } : undefined;
  const said = page.waitForEvent("console", (it) => it.text().includes("offline play"));
  await page.goto(`${host.origin}/pegs/`);
  expect((await said).text()).toMatch(/assets\/coach-worker-\w+\.js .*changed by the host/);
});

for (const [answer, missing] of [
  ["404", () => undefined],
  ["its front page", (host) => host.file("/pegs/")],
]) {
  test(`without config.json, where the host answers ${answer}, it opens offline and reports no error`, async ({
    page,
    host,
  }) => {
    host.intercept = (path) => (path.endsWith("config.json") ? missing(host) : undefined);
    const game = await new Game(page).open(`${host.origin}/pegs/`);
    await offlineCopy(page);
    const errors = [];
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    await host.stop();
    const read = page.waitForResponse(/config\.json/);
    await game.reload();
    await read;
    await page.getByRole("link", { name: "Menu" }).tap();
    await page.getByRole("link", { name: "You", exact: true }).tap();
    await page.getByRole("radio", { name: "Scores" }).check();
    await expect(page.getByRole("combobox", { name: "Goal" })).toBeVisible();
    await expect(page.getByRole("radio", { name: "Everyone" })).toBeHidden();
    expect(errors).toEqual([]);
  });
}
