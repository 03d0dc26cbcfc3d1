import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { pickerHole } from "../support/puzzles.js";
import { expectAccessible, overflow, title, visit } from "../support/screens.js";

const verdict = (page) => page.locator(".verdict");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const cell = (page, name) => page.locator(`.plank [data-hole=${name}]`);

test("the editor takes taps, keys and pasted text, and fits a small phone", async ({
  page,
  context,
  host,
}) => {
  await page.route("**/coach*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${host.origin}/#/editor/english/d4`);
  for (const hole of ["d2", "d3"]) await pickerHole(page, hole).tap();
  await expect(verdict(page), "without the coach, nothing is impossible").toContainText(
    "Not known",
  );
  await expect(button(page, "Play")).toBeEnabled();
  const board = new Game(page, page.locator(".hole-picker"));
  await pickerHole(page, "a4").tap();
  await expect.poll(() => board.seen("a4")).toBe("marble");
  await page.keyboard.press("Control+z");
  await expect.poll(() => board.seen("a4")).toBe("wood");
  for (const key of ["u", "u"]) await page.keyboard.press(key);
  await expect(button(page, "Undo")).toBeDisabled();
  for (const size of ["568x320", "640x280", "720x360", "360x512"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expect.poll(() => overflow(page), size).toEqual({ across: 0, down: 0 });
  }

  await button(page, "Paste").tap();
  await page.getByRole("textbox").fill("x\no o\no x o\no x o o\no o o o o");
  await expect(page.getByRole("group", { name: "Which mark is the peg?" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "“x” is a peg" }).tap();
  await button(page, "Use it").tap();
  await expect(pickerHole(page, "b4")).toHaveAccessibleName("b4, peg");
  await expect(page.getByRole("combobox", { name: "Board" })).toHaveValue("triangle");

  await context.setOffline(true);
  await page.getByRole("link", { name: "Publish" }).tap();
  await expect(page.getByText("Publishing needs a connection")).toBeVisible();
  await expect(page).toHaveTitle(/^Editor/);
});

test("a board is drawn by key and by stroke, and its start and name outlast a reload", async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 360, height: 512 });
  await page.goto(`${host.origin}/#/draw`);
  await cell(page, "d4").press("Enter");
  await expect(page.locator(".plank [aria-pressed=true]")).toHaveCount(4);
  await page.keyboard.press("u");
  await page.getByRole("combobox", { name: "Mirror" }).selectOption("No mirror");
  const [from, to] = [await cell(page, "c5").boundingBox(), await cell(page, "f5").boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 1 });
  await page.mouse.up();
  await expect(page).toHaveURL(/square\/c5-d5-e5-f5$/);
  await expect(cell(page, "c5")).toHaveAccessibleName("c5, Impossible");
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole("combobox", { name: "Mirror" })).toHaveValue("off");
  await button(page, "Choose start").tap();
  await pickerHole(page, "e5").tap();
  await visit(page, "#/share");
  await page.goBack();
  await expect(verdict(page)).toContainText("with e5 empty");
  await button(page, "Keep").tap();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Row</b>");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(verdict(page)).toContainText("with e5 empty, and the last peg can finish in d5");
  await expect(title(page)).toHaveText("<b>Row</b>");
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);
  await button(page, "Play").tap();
  await expect(page.locator("#play")).toBeVisible();
  await expect(title(page)).toHaveText("<b>Row</b>");
});

test("every cell of either grid is a fair target on a phone, and can be reached", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/#/draw`);
  await page.getByRole("combobox", { name: "Mirror" }).selectOption("No mirror");
  for (const lattice of ["square", "triangular"]) {
    await page
      .locator(".drawing .segments input")
      .nth(lattice === "square" ? 0 : 1)
      .check();
    await expect(page.locator(".plank [data-hole]")).toHaveCount(81);
    for (const [width, height, least] of [
      [320, 568, 34],
      [360, 640, 39],
    ]) {
      await page.setViewportSize({ width, height });
      expect((await cell(page, "e5").boundingBox()).width).toBeGreaterThanOrEqual(least);
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    }
  }
  const right = button(page, "Show the right of the grid");
  await expect(cell(page, "i1")).not.toBeInViewport();
  await right.tap();
  await expect(cell(page, "i1")).toBeInViewport({ ratio: 0.98 });
  await expect(right).toBeDisabled();
  await cell(page, "a8").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, "a9")).toBeFocused();
  await expect(cell(page, "a9")).toBeInViewport({ ratio: 0.98 });
  await expectAccessible(page);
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
