import { expect, test } from "../support/fixtures.js";
import { BERGHOLT } from "../support/lines.js";
import { find } from "../support/puzzles.js";
import { overflow, title, visit } from "../support/screens.js";

const tile = (page, id) => page.locator(`.tile[href="#/puzzles/${id}"]`);

test("a puzzle is won in par, leads to the next, and its progress is saved", async ({
  page,
  game,
}) => {
  await game.pressJumps(BERGHOLT.slice(0, 2));
  const fullSize = await game.element.locator("[part=board]").boundingBox();
  await visit(page, "#/puzzles");
  await expect(page.locator(".tile")).toHaveCount(69);
  await expect(tile(page, "cross")).toHaveText(/Cross Par 5\s*Steady/);
  await tile(page, "cross").tap();
  await game.ready();
  await expect(game.message).toContainText("Par is 5 moves, the fewest possible.");
  await expect(game.element.getByRole("combobox")).toBeHidden();
  expect((await game.element.locator("[part=board]").boundingBox()).width).toBe(fullSize.width);
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });

  await game.tapJumps(find("puzzle", "cross").solution);
  await expect(game.message).toContainText("Right on par");
  await expect(game.element.locator(".primary")).toHaveText(["Next puzzle"]);
  await game.button("Next puzzle").tap();
  await expect(title(page)).toHaveText(/^Plus/);
  await page.getByRole("button", { name: "Back", exact: true }).tap();
  await expect(title(page)).toHaveText("Puzzles");

  await page.reload();
  await expect(page.getByText("1 of 6 solved")).toBeVisible();
  await expect(tile(page, "cross").getByRole("img")).toHaveAccessibleName("Solved in par");
  await visit(page, "#/");
  expect(await game.history()).toEqual(BERGHOLT.slice(0, 2));
});

test("a puzzle in progress survives a reload, and a helped win earns no star", async ({
  page,
  game,
}) => {
  const { solution } = find("puzzle", "ladder-10");
  await visit(page, "#/puzzles/ladder-10");
  await game.pressJumps(solution.slice(0, 2));
  await page.reload();
  await expect(title(page)).toHaveText(/^Level 10/);
  expect(await game.history()).toEqual(solution.slice(0, 2));
  await game.call("play", solution.slice(2).join(" "));
  await visit(page, "#/puzzles");
  await expect(tile(page, "ladder-10").getByRole("img")).toHaveAccessibleName("Solved");
});

test("a retry from a puzzle's review leaves the main round alone", async ({ page, game }) => {
  await game.pressJumps(BERGHOLT.slice(0, 2));
  await visit(page, "#/puzzles/cross");
  await game.pressJumps(find("puzzle", "cross").solution);
  await game.button("Review").tap();
  await game.button("Retry").tap();
  await visit(page, "#/");
  await game.reload();
  expect(await game.history()).toEqual(BERGHOLT.slice(0, 2));
});

test("an address that names no puzzle or board says so", async ({ page, game }) => {
  await game.ready();
  await visit(page, "#/puzzles/ladder-999");
  await expect(page.getByText("There is no puzzle “ladder-999”.")).toBeVisible();
  await visit(page, "#/boards/octagon");
  await expect(page.getByText("There is no board “octagon”.")).toBeVisible();
});
