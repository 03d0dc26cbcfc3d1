import { expect, test } from "../support/fixtures.js";
import { Game, recordedRounds } from "../support/game.js";
import { BERGHOLT, OFF_CENTRE, QUICKEST_LOSS } from "../support/lines.js";
import { overflow, visit } from "../support/screens.js";

test("a puzzle is one tap away, moves the rating, and stays out of the scores", async ({
  game,
  page,
}) => {
  await page.getByRole("link", { name: "Train" }).tap();
  await expect(game.button("Skip")).toBeVisible();
  const { pegs } = await game.state();
  await game.pressJumps((await game.call("shortest")).jumps);
  const [rating] = /\d{4}/.exec(await game.banner.textContent());
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await game.button("Next puzzle").tap();
  expect((await game.state()).pegs).not.toEqual(pegs);
  expect(await recordedRounds(page)).toEqual([]);

  await game.element.getByLabel("Board", { exact: true }).selectOption("Triangle");
  await page.reload();
  await expect(game.button("Skip")).toBeVisible();
  expect((await game.state()).board).toBe("triangle");
  await visit(page, "#/progress");
  await expect(page.getByRole("img", { name: `Training rating: ${rating}` })).toBeVisible();
});

test("a loss leads to its drill, and makes way on the next visit", async ({
  game,
  page,
  context,
  host,
}) => {
  await game.pressJumps(QUICKEST_LOSS);
  await game.button("Fix the mistake").tap();
  await expect(game.element.getByText("Your own mistake").first()).toBeVisible();
  await visit(page, "#/progress");
  await expect(page.getByRole("img", { name: "Pegs left: 26" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Lesson:" })).toHaveAttribute("href", /^#\/learn\//);

  const later = await new Game(await context.newPage()).open(host.origin);
  await expect(later.message).toContainText("Your last round ended with 26 pegs.");
  expect(await later.history()).toEqual([]);
  await later.button("Review").tap();
  await expect(later.message).toContainText("lost the goal");
  expect(await recordedRounds(page)).toHaveLength(1);
});

test("a win offers the next goal, and a perfect game a line to share", async ({ game, page }) => {
  await game.pressJumps(OFF_CENTRE);
  await game.button("Try Medium").tap();
  expect(await game.state()).toMatchObject({ goal: "medium", history: [] });
  await game.pressJumps(BERGHOLT);
  await game.button("Share").tap();
  await expect(page.getByRole("textbox", { name: "Your result" })).toHaveValue(
    /^Peg Solitaire · English · 🏆 Perfect · \d:\d\d · 18 moves\nhttp\S+$/,
  );
});

test("a try that has begun outlasts a reload, and is still rated", async ({ game, page }) => {
  await visit(page, "#/train");
  const [first, ...rest] = (await game.call("shortest")).jumps;
  await game.pressJumps([first]);
  await page.reload();
  await expect(game.button("Skip")).toBeVisible();
  expect(await game.history()).toEqual([first]);
  await game.pressJumps(rest);
  await expect(game.banner).toContainText(/Rating \d+ \(\+/);
});
