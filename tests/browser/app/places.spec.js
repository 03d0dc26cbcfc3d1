import { expect, test } from "../support/fixtures.js";
import { find } from "../support/puzzles.js";
import {
  expectAccessibleInEachTheme,
  LANGUAGES,
  messages,
  overflow,
  title,
  toNextScreen,
  visit,
} from "../support/screens.js";
import { Game } from "../support/game.js";

const places = (page) => page.getByRole("navigation");
const follow = (page, name) =>
  toNextScreen(page, () => page.getByRole("link", { name }).first().dispatchEvent("click"));
const back = (page) =>
  toNextScreen(page, () =>
    page.getByRole("button", { name: "Back", exact: true }).dispatchEvent("click"),
  );

/** The header's visible parts that reach into one another, and any place whose name is cut. */
const collisions = (page) =>
  page.evaluate(() => {
    const parts = [...document.querySelectorAll("header :is(a, button, h1)")]
      .filter((it) => it.checkVisibility() && getComputedStyle(it).clipPath === "none")
      .map((it) => [it.outerHTML.slice(0, 40), it.getBoundingClientRect()]);
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    const cut = [...document.querySelectorAll(".places span")].filter((it) => {
      const { left, right } = it.getBoundingClientRect();
      return it.scrollWidth > it.clientWidth || left < 0 || right > innerWidth;
    });
    return [
      ...parts.flatMap(([name, box], at) =>
        parts.slice(at + 1).flatMap(([other, its]) => (meet(box, its) ? `${name} ${other}` : [])),
      ),
      ...cut.map((it) => it.textContent),
    ];
  });

test("a phone's game has only its Menu, and each place has the tab bar", async ({ game, page }) => {
  await expect(places(page)).toBeHidden();
  await follow(page, "Menu");
  await expect(places(page).getByRole("link")).toHaveText(["Play", "Learn", "Solve", "You"]);
  for (const name of ["Learn", "Solve", "You", "Play"]) {
    await toNextScreen(page, () => places(page).getByRole("link", { name }).press("Enter"));
    await expect(places(page).locator("[aria-current=page]")).toHaveText(name);
    await expect(places(page)).toBeInViewport({ ratio: 1 });
    await expect(title(page)).toBeFocused();
    if (name === "Solve") expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  }
  await follow(page, "Back to the game");
  await game.ready();
});

test("a wide window marks the place on every screen, and uses its room", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole("link", { name: "Menu" })).toBeHidden();
  const where = await places(page).boundingBox();
  const board = await game.element.boundingBox();
  expect(board.y).toBeGreaterThanOrEqual(where.y + where.height);
  for (const [hash, place] of [
    ["#/puzzles/cross", "Play"],
    ["#/train", "Learn"],
    ["#/solve", "Solve"],
    ["#/scores", "You"],
    ["#/settings", "You"],
    ["#/learn", "Learn"],
    ["#/daily", "Play"],
    ["#/play", "Play"],
    ["#/puzzles", "Play"],
  ]) {
    await visit(page, hash);
    await expect(places(page).locator("[aria-current]")).toHaveText(place);
    expect((await page.locator("#screen > *").boundingBox()).width, hash).toBeGreaterThan(1100);
    await page.evaluate(() => scrollTo(0, 5000));
    expect(await places(page).boundingBox(), hash).toEqual(where);
    if (hash === "#/play") await expectAccessibleInEachTheme(page);
  }
});

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the header's parts keep clear of each other at every size", async ({ page, host }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await new Game(page).open(host.origin);
      await expect(title(page)).toHaveText(messages(locale, "app").name);
      const lines = await title(page).evaluate((it) => {
        const range = new Range();
        range.selectNodeContents(it);
        return range.getClientRects().length;
      });
      expect(lines, "the game's name is on one line").toBe(1);
      for (const hash of ["#/solve", "#/learn/bergholt", "#/"]) {
        await visit(page, hash);
        for (const size of "320x480 360x640 667x375 844x390 768x1024 1024x768".split(" ")) {
          const [width, height] = size.split("x").map(Number);
          await page.setViewportSize({ width, height });
          expect(await collisions(page), `${hash} ${size}`).toEqual([]);
        }
      }
    });
  });
}

test("the arrow returns to the screen that led here", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await game.reload();
  await follow(page, /^Daily/);
  await game.pressJumps(find("daily", "2026-12-25").solution);
  await back(page);
  await expect(title(page)).toHaveText("Peg Solitaire");
  for (const [from, link, heading] of [
    ["#/you", "Daily puzzle", "You"],
    ["#/learn", "Training", "Learn"],
    ["#/scores", /Record 18/, "You"],
    ["#/boards/triangle", /^All \d+ problems/, "Triangle"],
  ]) {
    await visit(page, from);
    await follow(page, link);
    await back(page);
    await expect(title(page)).toHaveText(heading);
    expect(new URL(page.url()).hash).toBe(from);
  }
});

test("a tap on the Solve tab, under the Solve button, keeps the pegs", async ({ game }) => {
  const { page } = game;
  const hole = page.locator(".editor [data-hole=c1]");
  await visit(page, "#/solve");
  await hole.click();
  await expect(page).toHaveURL(/#\/solve\/.+/);
  const address = page.url();
  await places(page).getByRole("link", { name: "Solve" }).click();
  expect(await page.evaluate(() => location.href)).toBe(address);
  await expect(hole).toHaveAccessibleName(/empty/);
});
