/** What a result looks like: a first perfect game, and a friend's challenge. */

import { ANIMATED, expect, test } from "../support/fixtures.js";
import { BERGHOLT, OFF_CENTRE } from "../support/lines.js";
import { find, linkTo } from "../support/puzzles.js";
import { overflow, title, visit } from "../support/screens.js";

test.describe(() => {
  test.use(ANIMATED);

  test("a first perfect game is honoured once, and its last peg stays in sight", async ({
    game,
  }) => {
    const [confetti, laurels] = [".confetti i", ".laurels"].map((it) => game.element.locator(it));
    await game.pressJumps(BERGHOLT);
    await expect(game.banner).toContainText("For the very first time");
    await expect(game.spoken).toContainText("This is your first perfect game.");
    await expect(confetti).not.toHaveCount(0);
    await expect(game.button("Share")).toHaveClass(/primary/);
    await expect.poll(() => game.seen("d4")).toBe("marble");

    await game.button("Undo").press("Enter");
    await expect(laurels).toHaveCount(0);
    await game.button("Redo").press("Enter");
    await expect(laurels).toBeVisible();
    await expect(confetti).toHaveCount(0);
    await game.reload();
    await expect(laurels).toBeVisible();
    await expect(confetti).toHaveCount(0);

    await game.button("Play again").press("Enter");
    await game.pressJumps(BERGHOLT);
    await expect(game.message).toContainText(/Personal best|No. 2 of 2/);
    await expect(game.banner).not.toContainText("first");
    await expect(laurels).toHaveCount(0);
  });
});

test("with no share sheet, Share after a daily brings its result into sight", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1000, height: 800 });
  await visit(page, "#/daily/2026-01-01");
  await game.pressJumps(find("daily", "2026-01-01").solution);
  await game.button("Share").press("Enter");
  await expect(page.getByRole("button", { name: "Copy: Your result" })).toBeInViewport({
    ratio: 1,
  });
});

test("at 320 px the goals say what they ask, and a challenge shows both results", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(game.element.getByRole("option")).toHaveText([
    /^Easy\s+4 pegs or fewer$/,
    /^Medium\s+2 pegs or fewer$/,
    /^Classic\s+1 peg, anywhere$/,
    /^Hard\s+1 peg, in the centre$/,
  ]);
  expect((await game.element.getByLabel("Goal").boundingBox()).width).toBeLessThan(130);

  const round = { setup: {}, jumps: BERGHOLT };
  await visit(page, linkTo({ result: { round, tag: null, elapsedMs: 130_000, assisted: false } }));
  await expect(title(page)).toHaveText("Full game · English");
  await expect(game.message).toContainText("Beat your friend: Perfect · 2:10");
  await game.pressJumps(OFF_CENTRE);
  const results = game.element.getByRole("group", { name: "Both results" });
  await expect(results).toContainText(/You1 peg left.*Your friend, winnerPerfect 2:10/);
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await game.button("Watch their game").press("Enter");
  await expect(results).toBeHidden();
  await page.goBack();
  await expect(results).toBeVisible();
  await game.button("Reply").press("Enter");
  await expect(page.getByRole("textbox", { name: "Your result" })).toHaveValue(/1 peg left/);
});
