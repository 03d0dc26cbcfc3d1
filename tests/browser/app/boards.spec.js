import { expect, test } from "../support/fixtures.js";
import { BERGHOLT } from "../support/lines.js";
import { pickerHole, solutionOf } from "../support/puzzles.js";
import { visit } from "../support/screens.js";

const play = (page) => page.getByRole("button", { name: "Play", exact: true });

for (const [name, board] of [
  ["Triangle 15", "triangle"],
  ["Hexagon", "hexagon"],
  ["Wiegleb", "wiegleb"],
]) {
  test(`the ${name} board is chosen from the menu and won by touch at 360 px`, async ({
    page,
    game,
  }) => {
    await page.getByRole("link", { name: "Menu" }).tap();
    await page.getByRole("link", { name: "Boards" }).tap();
    await page.getByRole("link", { name }).tap();
    await play(page).tap();
    await game.ready();
    await game.tapJumps(solutionOf({ board }));
    await expect(game.banner).toContainText("A perfect game!");
    expect(await game.state()).toMatchObject({ board, perfect: true, assisted: false });
  });
}

test("impossible starts are marked, and cannot be played", async ({ page, game }) => {
  await visit(page, "#/boards/diamond");
  const holes = (name) => page.getByRole("button", { name });
  await expect(holes("Can be solved")).toHaveCount(12);
  await expect(holes("Impossible")).toHaveCount(29);

  const verdict = page.locator(".verdict");
  await pickerHole(page, "e5").tap();
  await expect(verdict).toContainText("With e5 empty, it is proved");
  await expect(page.locator("#screen .coordinates").getByText("e")).toHaveCSS(
    "position",
    "absolute",
  );
  await expect(play(page)).toBeDisabled();
  await pickerHole(page, "e1").tap();
  await expect(verdict).toContainText("With e1 empty, it is proved");
  await expect(play(page)).toBeDisabled();

  for (const key of ["ArrowDown", "ArrowLeft", "Enter", "Tab", "Enter"])
    await page.keyboard.press(key);
  await game.ready();
  const { board, pegs, target } = await game.state();
  expect([board, pegs.length, pegs.includes("d2"), target]).toEqual(["diamond", 40, false, "f2"]);
});

test("a long round is given up only after a question", async ({ page, game }) => {
  await game.pressJumps(BERGHOLT.slice(0, 8));
  const main = page.locator("#play peg-solitaire");
  await visit(page, "#/boards/french");
  await play(page).tap();
  await expect(page.getByRole("dialog")).toContainText("8 jumps will be lost");
  await page.getByRole("button", { name: "Keep playing" }).tap();
  await expect(play(page)).toBeFocused();
  expect(await main.evaluate((it) => it.state.history)).toEqual(BERGHOLT.slice(0, 8));

  await play(page).tap();
  await page.getByRole("dialog").getByRole("button", { name: "New round" }).tap();
  await game.ready();
  await game.reload();
  expect(await game.state()).toMatchObject({ board: "french", history: [] });
});
