import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { BERGHOLT, BEYOND_PROOF } from "../support/lines.js";
import { expectAccessible, title, visit } from "../support/screens.js";

/** Two jumps swapped, which breaks a move in two. */
const IN_19 = BERGHOLT.with(8, BERGHOLT[9]).with(9, BERGHOLT[8]);

test("a perfect game leads to the game for fewest moves, its record and the player's best", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(host.origin);
  await game.pressJumps(IN_19);
  await visit(page, "#/scores");
  await expect(page.getByText("Your best: 19"), "the main board counts too").toBeVisible();
  await visit(page, "#/");
  await game.button("Fewer moves").tap();
  await expect(title(page)).toHaveText("Fewest moves");
  await expect(game.message).toContainText("The record is 18 moves, the fewest possible.");
  await game.pressJumps(IN_19.slice(0, 2));
  await expect(game.message).toContainText("2 moves · Record 18");
  await game.pressJumps(IN_19.slice(2));
  await expect(game.message).toContainText("1 over the record · Your best: 19");
  await game.button("Show record").tap();
  await expect(game.message).toContainText(/Move \d+ of 18/);
  await expect(game.element.getByText("19 moves, where 18 would do")).toBeVisible();
  await game.button("Close").tap();

  await visit(page, "#/scores");
  await expect(page.getByRole("link", { name: /Your best: 19\s+Record 18/ })).toBeVisible();
  await page.getByLabel("Order").selectOption("By moves");
  await expect(page.locator("ol .score")).toHaveText(["19 moves"]);
  await expectAccessible(page);
});

test("a shorter finish after Undo leads the order by moves, and has its review", async ({
  game,
  page,
}) => {
  await game.pressJumps(IN_19);
  for (let left = IN_19.length - 8; left > 0; left--) await game.call("undo");
  await game.pressJumps(BERGHOLT.slice(8));
  await visit(page, "#/scores");
  await expect(page.locator("ol .score")).toHaveText(["19 moves"]);
  await page.getByLabel("Order").selectOption("By moves");
  await page.locator("ol").getByRole("link", { name: "18 moves" }).tap();
  await expect(game.element.getByRole("button", { name: /^\D*9\D+c7-c5/ })).toBeAttached();
});

test("hints keep to par", async ({ page, host }) => {
  const game = await new Game(page).open(`${host.origin}/#/puzzles/pyramid`);
  const [, par] = /Par (\d+)/.exec(await page.getByText(/· Par \d+/).textContent());
  await game.button("Hint").tap();
  await expect(game.message).toContainText("ringed peg");
  await game.button("Hint").tap();
  await expect(game.message).toContainText(`This way takes ${par} moves in all.`);
});

test("Look deeper works in workers of its own, which Stop ends", async ({ page, host }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }),
  );
  const game = await new Game(page).open(host.origin);
  await game.element.evaluate((element, line) => {
    element.load({ board: "wiegleb" });
    element.play(line);
    while (element.state.legal.length > 0) element.play(element.state.legal[0]);
  }, BEYOND_PROOF);
  await game.button("Review").tap();
  await game.button("Look deeper").tap();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(3);
  await expectAccessible(page);
  await game.button("Stop").tap();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(game.button("Look deeper")).toBeVisible();
});
