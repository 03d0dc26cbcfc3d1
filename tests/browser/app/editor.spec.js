import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { pickerHole } from "../support/puzzles.js";
import { expectAccessible, overflow, title, visit } from "../support/screens.js";

const verdict = (page) => page.locator(".verdict");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const pegs = (page) => page.locator(".hole-picker").getByRole("button", { name: /, peg/ });

async function tap(page, ...holes) {
  for (const hole of holes) await pickerHole(page, hole).tap();
}

test("a tap puts a marble on the board, and another takes it off", async ({ game }) => {
  const { page } = game;
  await visit(page, "#/editor");
  const board = new Game(page, page.locator(".hole-picker"));
  for (const expected of ["marble", "wood"]) {
    await tap(page, "a4");
    await expect.poll(() => board.seen("a4")).toBe(expected);
  }
});

test("each change gets its verdict, and the result can be played and shared", async ({
  page,
  game,
}) => {
  await visit(page, "#/editor");
  await page.getByRole("combobox", { name: "Board" }).selectOption("Square");
  await expect(verdict(page)).toContainText("It can be solved");
  await button(page, "Clear").tap();
  await expect(verdict(page)).toContainText("at least two pegs");
  await tap(page, "a1", "b1");
  await expect(verdict(page)).toContainText(
    "Impossible in c3. No hole could hold the last peg but c1, f1, c4, f4.",
  );
  await expect(button(page, "Play")).toBeDisabled();

  await page.getByRole("radio", { name: "Set target" }).tap();
  await tap(page, "f1");
  await expect(verdict(page)).toContainText("no order of jumps leaves one peg in f1");
  await tap(page, "c1");
  await expect(verdict(page)).toContainText("It can be solved, with the last peg in c1");

  await page.reload();
  await button(page, "Share").tap();
  const address = await page.getByRole("textbox").inputValue();
  await page.goBack();
  await button(page, "Play").tap();
  await expect(page).toHaveURL(address);
  await game.ready();
  await game.tapJumps(["a1-c1"]);
  expect(await game.state()).toMatchObject({ board: "square", goal: "hard", perfect: true });
});

test("Clear, Fill and a change of board are undone, and an empty board survives a reload", async ({
  game: { page },
}) => {
  const board = page.getByRole("combobox", { name: "Board" });
  await visit(page, "#/editor");
  await board.selectOption("Triangle");
  await button(page, "Clear").tap();
  await button(page, "Fill").tap();
  await expect(pegs(page)).toHaveCount(15);
  for (const count of [0, 14, 6]) {
    await (count === 14 ? page.keyboard.press("Control+z") : button(page, "Undo").tap());
    await expect(pegs(page)).toHaveCount(count);
  }
  await expect(board).toHaveValue("english");
  await expect(button(page, "Undo")).toBeDisabled();

  await board.selectOption("Triangle");
  await button(page, "Clear").tap();
  await page.getByRole("radio", { name: "Set target" }).tap();
  await tap(page, "c5");
  await page.reload();
  await expect(board).toHaveValue("triangle");
  await expect(pickerHole(page, "c5")).toHaveAccessibleName("c5, empty, target hole");
});

test("a picture becomes the position, once it is clear which mark is the peg", async ({
  game: { page },
}) => {
  await visit(page, "#/editor");
  await button(page, "Paste").tap();
  await page.getByRole("textbox").fill("x\no o\no x o\no x o o\no o o o o");
  await expect(page.getByRole("group", { name: "Which mark is the peg?" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "“x” is a peg" }).tap();
  await button(page, "Use it").tap();
  await expect(pegs(page)).toHaveCount(3);
  await expect(pickerHole(page, "b4")).toHaveAccessibleName("b4, peg");
});

test("it fits a small phone either way up", async ({ game: { page } }) => {
  await visit(page, "#/editor");
  for (const size of ["360x512", "568x320", "640x280", "720x360"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expect.poll(() => overflow(page), size).toEqual({ across: 0, down: 0 });
  }
});

test("an answer that comes late is not shown for a newer position", async ({ page, game }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/coach*.wasm", (route) => held.then(() => route.continue()));
  await visit(page, "#/editor");
  await button(page, "Clear").tap();
  await tap(page, "d2", "d3");
  await expect(verdict(page)).toHaveText("Looking for a solution…");
  await tap(page, "a3");
  await expect(verdict(page)).toContainText("No hole could hold the last peg but");

  release();
  // The coach answers in turn, so by this answer the editor's question is over.
  await new Game(page, page.locator("#play peg-solitaire")).call("analyze");
  await expect(verdict(page)).toContainText("No hole could hold the last peg but");
  await expect(game.element).toHaveCount(0);
});

test("without the coach, a position is not known rather than impossible", async ({
  page,
  game,
}) => {
  await page.route("**/coach*.wasm", (route) => route.fulfill({ status: 404 }));
  await visit(page, "#/editor");
  await button(page, "Clear").tap();
  await tap(page, "d2", "d3");
  await expect(verdict(page)).toContainText("Not known");
  await button(page, "Play").tap();
  await expect(title(page)).toHaveText("Custom puzzle");
  expect((await game.state()).pegs).toEqual(["d2", "d3"]);
});

test("without a network, Publish says so and stays in the editor", async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.origin}/#/editor`);
  await expect(page.getByText("It can be solved")).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("link", { name: "Publish" }).tap();
  await expect(page.getByText("Publishing needs a connection")).toBeVisible();
  await expect(page).toHaveTitle(/^Editor/);
});
