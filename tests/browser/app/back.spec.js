import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { BERGHOLT, QUICKEST_LOSS } from "../support/lines.js";
import { linkTo } from "../support/puzzles.js";
import { title, toNextScreen, visit } from "../support/screens.js";

const arrow = (page) => page.getByRole("button", { name: "Back", exact: true });

test("from an address opened afresh, the arrow reaches the game without adding to the history", async ({
  page,
  leaderboard,
}) => {
  for (const [address, presses] of [
    [linkTo({ round: { setup: {}, jumps: BERGHOLT } }).slice(2), 2],
    ["scores/daily/2026-03-02", 3],
    ["learn/six/2", 2],
  ]) {
    await page.goto(`${leaderboard.origin}/?${encodeURIComponent(address)}#/${address}`);
    await expect(arrow(page)).toBeVisible();
    const length = await page.evaluate(() => history.length);
    for (let left = presses; left > 0; left--)
      await toNextScreen(page, () => arrow(page).dispatchEvent("click"));
    const end = await page.evaluate(() => [location.hash, history.length]);
    expect(end, address).toEqual(["#/", length]);
  }
});

test("a review has an entry in the browser's history", async ({ game, page }) => {
  await game.pressJumps(QUICKEST_LOSS);
  await test.step("a review opened straight after another stays open, until Back", async () => {
    await game.button("Review").tap();
    await game.button("Close").evaluate((close) => {
      const root = close.getRootNode();
      close.click();
      root.querySelector(".tool.review").click();
      return new Promise((resolve) => addEventListener("popstate", () => resolve()));
    });
    await expect(game.button("Try again from here")).toBeVisible();
    await page.goBack();
    await expect(game.banner).toBeVisible();
  });

  await test.step("the browser's Back closes the review, and Close leaves no entry behind", async () => {
    await visit(page, "#/play");
    await visit(page, "#/");
    for (const close of [() => page.goBack(), () => game.button("Close").tap()]) {
      await game.button("Review").tap();
      await expect(game.button("Try again from here")).toBeVisible();
      await close();
      await expect(game.banner).toBeVisible();
    }
    await page.waitForFunction(() => !history.state.covers);
    await page.goBack();
    await expect(title(page)).toHaveText("Play");
  });
});

test("a list comes back as it was left", async ({ page, leaderboard }) => {
  const scores = (offset) =>
    Array.from({ length: 20 }, (_, row) => ({
      ...{ id: offset + row + 1, rank: offset + row + 1, name: `Player ${offset + row + 1}` },
      ...{ pegsLeft: 2, perfect: false, elapsedMs: 9000, moves: 25, score: 30_000 },
    }));
  await page.route("**/api/v1/scores?*", (route, request) => {
    const offset = Number(new URL(request.url()).searchParams.get("offset"));
    return route.fulfill({ json: { scores: scores(offset), players: 60, you: null } });
  });
  await new Game(page).open(leaderboard.origin);
  const leaveAndReturn = async (link, back) => {
    await link.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(500);
    await toNextScreen(page, () => link.dispatchEvent("click"));
    await toNextScreen(page, back);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  };
  await visit(page, "#/puzzles");
  await leaveAndReturn(page.getByRole("link", { name: "Level 50" }), () => arrow(page).tap());

  await visit(page, "#/scores/everyone");
  await page.getByRole("combobox", { name: "Period" }).selectOption("This week");
  await page.getByRole("button", { name: "Show more" }).tap();
  await expect(page.getByRole("link", { name: "Player 21" })).toBeFocused();
  await leaveAndReturn(page.getByRole("link", { name: "Player 35" }), () => page.goBack());
  await expect(page.getByRole("combobox", { name: "Period" })).toHaveValue("week");
  await expect(page.locator("ol li")).toHaveCount(40);
});
