import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { linkTo, pickerHole } from "../support/puzzles.js";
import { expectAccessible, overflow, title, visit } from "../support/screens.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const cell = (page, name) => page.locator(`.plank [data-hole=${name}]`);
const verdict = (page) => page.locator(".verdict");
const drilled = (page) =>
  page.locator(".plank [aria-pressed=true]").evaluateAll((all) => all.map((it) => it.dataset.hole));

test("a board is drawn with mirrors, judged, kept under its name and played", async ({ game }) => {
  const { page } = game;
  await page.setViewportSize({ width: 360, height: 512 });
  await visit(page, "#/boards");
  await page.getByRole("link", { name: /Draw a board/ }).tap();
  await cell(page, "d4").tap();
  expect(await drilled(page)).toEqual(["d4", "f4", "d6", "f6"]);
  await expect(verdict(page)).toContainText("No jump is possible");
  await expect(button(page, "Choose start")).toBeDisabled();
  await button(page, "Undo").tap();

  await page.getByRole("combobox", { name: "Mirror" }).selectOption("No mirror");
  const [from, to] = [await cell(page, "c5").boundingBox(), await cell(page, "f5").boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 1 });
  await page.mouse.up();
  await expect(page).toHaveURL(/c5-d5-e5-f5$/);
  await expect(verdict(page)).toHaveText("2 starts can be solved (●), 2 impossible (×)");
  await expect(cell(page, "c5")).toHaveAccessibleName("c5, Impossible");
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole("combobox", { name: "Mirror" })).toHaveValue("off");
  await button(page, "Choose start").tap();
  await pickerHole(page, "e5").tap();
  await page.getByRole("link", { name: "Share" }).tap();
  await expect(title(page)).toHaveText("Share");
  await page.goBack();
  await expect(verdict(page)).toContainText("with e5 empty");
  await page.reload();
  await expect(verdict(page)).toContainText("with e5 empty, and the last peg can finish in d5", {
    ignoreCase: true,
  });
  await button(page, "Keep").tap();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Row</b>");
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("<b>Row</b>");
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await button(page, "Rename or remove").tap();
  await button(page, "Remove").tap();
  await expect(title(page)).toHaveText("Drawn board");
  await button(page, "Undo").tap();
  await expect(title(page)).toHaveText("<b>Row</b>");
  await expectAccessible(page);
  await visit(page, "#/boards");
  await page.getByRole("link", { name: "<b>Row</b>" }).tap();
  await pickerHole(page, "e5").tap();
  await expect(verdict(page)).toContainText("finish in d5");
  await button(page, "Play").tap();
  await expect(page.locator("#play")).toBeVisible();
  await expect(title(page)).toHaveText("<b>Row</b>");
  await game.tapJumps(["c5-e5"]);
  await game.reload();
  await game.tapJumps(["f5-d5"]);
  expect(await game.state()).toMatchObject({ board: "custom", perfect: true, assisted: false });
  await visit(page, "#/scores");
  await expect(page.locator("ol li")).toContainText(["<b>Row</b>"]);
});

test("too many holes are refused, and a surprise can be solved", async ({ game: { page } }) => {
  const rows = [..."1234567"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
  await visit(page, `#/draw/square/${rows.join("-")}`);
  await page.getByRole("combobox", { name: "Mirror" }).selectOption("No mirror");
  await cell(page, "i9").press("Enter");
  await expect(verdict(page)).toHaveText("A board has at most 56 holes, not 57.");
  await page.keyboard.press("u");
  await expect(button(page, "Choose start")).toBeEnabled();

  await page.getByRole("radio", { name: "Triangular" }).check();
  await button(page, "Surprise me").tap();
  await expect.poll(() => drilled(page)).not.toEqual(rows);
  await expect(verdict(page)).toHaveText(/^[1-9]\d* starts? can be solved/);
  await expect(page).toHaveURL(/#\/draw\/triangular\//);
});

test("a drawn board goes from the editor to a link and to the builder", async ({ game }) => {
  const { page } = game;
  await visit(page, "#/editor/custom/triangular/a1-b2-c3-d4/b2");
  for (const hole of ["a1", "b2", "d4"]) await pickerHole(page, hole).tap();
  await expect(verdict(page)).toContainText("It can be solved");
  const publish = await page.getByRole("link", { name: "Publish" }).evaluate((it) => it.href);
  await button(page, "Play").tap();
  await expect(title(page)).toHaveText("Custom puzzle");
  await game.ready();
  expect((await game.call("analyze")).winnable).toBe(true);

  await page.goto(publish);
  await new Game(page).ready();
  await expect(page.getByRole("textbox", { name: "Your snippet" })).toHaveValue(
    /"\w+-\w+" holes="a1 b2 c3 d4" lattice="triangular" .*solution="a1-c3, d4-b2"/,
  );
});

test("a board with no solvable start says so, and can still be played", async ({ game, page }) => {
  await visit(page, "#/boards/custom/square/a1-b1-c1-d1-e1-a2");
  await pickerHole(page, "a2").tap();
  await expect(verdict(page)).toContainText("no peg can jump");
  await expect(button(page, "Play")).toBeDisabled();
  await pickerHole(page, "c1").tap();
  await expect(verdict(page)).toContainText("No start on this board");
  await button(page, "Play").tap();
  await expect(title(page)).toHaveText("Drawn board");
  await expect.poll(async () => (await game.state()).board).toBe("custom");
});

test("a puzzle keeps its pegs while its holes are redrawn", async ({ game: { page } }) => {
  await visit(page, "#/editor");
  await page.getByRole("link", { name: "Draw holes" }).tap();
  await cell(page, "c3").tap();
  await page.reload();
  await button(page, "Place pegs").tap();
  await expect(verdict(page)).toContainText("It can be solved, with the last peg in e5");
  await expect(page.getByRole("button", { name: /^\w\d, peg/ })).toHaveCount(6);
  await expect(page.locator(".editor [data-hole]")).toHaveCount(37);
  const address = page.url();
  await visit(page, "#/menu");
  await page.getByRole("link", { name: "Editor" }).tap();
  await expect(page, "a reload would keep the draft").toHaveURL(address);
  await button(page, "Clear").tap();
  await expect(page.getByRole("link", { name: "Publish" })).toBeHidden();
});

test("a link to a drawn board leads to where it can be kept", async ({ game, page }) => {
  await visit(page, linkTo({ round: { setup: { holes: ["a1", "b1", "c1", "d1"] }, jumps: [] } }));
  await game.button("Keep this board").tap();
  await expect(button(page, "Keep")).toBeVisible();
});
