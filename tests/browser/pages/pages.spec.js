import { LANGUAGES, expectAccessible } from "../support/screens.js";
import { expect, test } from "../support/fixtures.js";
import { offlineCopy } from "../support/game.js";
import { printed } from "../support/paper.js";

const PAGES = ["rules", "strategy", "history", "questions", "card"];

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });

  test("every page is whole, and names its translations", async ({ page, host }) => {
    const seen = new Set();
    for (const language of LANGUAGES) {
      for (const name of PAGES) {
        await page.goto(`${host.origin}/${language}/${name}.html`);
        const found = await page.evaluate(() => ({
          language: document.documentElement.lang,
          width: document.documentElement.scrollWidth,
          description: document.querySelector("meta[name=description]").content,
          alternates: [...document.querySelectorAll("link[hreflang]")].map(
            (it) => `${it.hreflang} ${new URL(it.href).pathname}`,
          ),
        }));
        const alternates = LANGUAGES.map((it) => `${it} /${it}/${name}.html`);
        alternates.push(`x-default /en/${name}.html`);
        expect(found).toMatchObject({ language, width: 320, alternates });
        expect(await page.title()).toContain(await page.locator("h1").textContent());
        await expect(page.locator("figure").getByRole("img").first()).toHaveAccessibleName(
          /[a-g]\d/,
        );
        seen.add(found.description).add(await page.title());
      }
    }
    expect(seen.size).toBe(2 * LANGUAGES.length * PAGES.length);
  });

  test("a language's folder leads to its pages", async ({ page, host }) => {
    await page.goto(`${host.origin}/th/`);
    await expect(page.locator("h1")).toHaveText("หมากกระโดดเดี่ยว");
    await page.locator("header nav a").first().click();
    await expect(page).toHaveURL(`${host.origin}/th/rules.html`);
  });

  test("the game says at once, in each language, what it needs", async ({ page, host }) => {
    await page.goto(host.origin);
    for (const language of LANGUAGES) {
      const notice = page.locator(`p[lang=${language}]`);
      expect(await notice.evaluate((it) => it.textContent)).toContain("JavaScript");
      const { y, height } = await notice.boundingBox();
      expect(y + height).toBeLessThan(568);
    }
  });
});

test("the pages have no axe violation in either theme", async ({ page, host }) => {
  for (const [path, colorScheme] of [
    ["en/rules", "light"],
    ["th/strategy", "dark"],
    ["nb/history", "light"],
    ["en/questions", "dark"],
    ["nb/card", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${host.origin}/${path}.html`);
    await expectAccessible(page);
  }
});

test("the card prints on one sheet, with a number for every jump", async ({ page, host }) => {
  for (const language of LANGUAGES) {
    await page.goto(`${host.origin}/${language}/card.html`);
    await expect(page.locator(".number")).toHaveCount(31);
    expect(await printed(page)).toHaveLength(1);
  }
  await page.evaluate(() => void (window.print = () => (window.wasPrinted = true)));
  await page.locator("#print").click();
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to a page installs the game, which opens in the page's language", async ({
    page,
    host,
  }) => {
    await page.goto(`${host.origin}/th/questions.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await host.stop();
    await page.getByRole("link", { name: "เล่นเลย" }).click();
    await expect(page.getByRole("button", { name: "ย้อนกลับ" })).toBeVisible();
    const manifest = await page
      .locator("[rel=manifest]")
      .evaluate(async ({ href }) => (await fetch(href)).json());
    expect(manifest).toMatchObject({ id: "peg-solitaire", lang: "th", name: "หมากกระโดดเดี่ยว" });
  });

  test("pages and lessons open, in the chosen theme", async ({ game, page, host }) => {
    const follow = (name) => page.getByRole("link", { name }).first().click();
    await offlineCopy(page);
    await host.stop();
    await follow("Menu");
    await follow(/^You$/);
    await follow("Settings");
    await page.getByRole("radio", { name: "Dark" }).check();
    await page.goBack();
    await follow(/^Learn$/);
    await follow(/^Rules$/);
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(21, 23, 27)");
    await follow("History");
    await follow("Norsk");
    await expect(page.locator("h1")).toHaveText("Pinnekabalens historie");
    await follow("Bergholts løsning");
    await expect(page.locator(".lesson [data-hole=d4]")).toBeVisible();
    await expect(page.locator("h1")).toHaveText("Bergholts løsning");
    await page.goBack();
    await follow("Tilbake til Lær");
    await expect(page.locator("h1")).toHaveText("Lær");
    await follow("Tilbake til spillet");
    await game.ready();
  });
});
