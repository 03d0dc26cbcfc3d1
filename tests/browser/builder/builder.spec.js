import { readFileSync } from "node:fs";
import sharp from "sharp";
import { finger } from "../support/finger.js";
import { expect, test } from "../support/fixtures.js";
import { Game, stored } from "../support/game.js";
import { printed } from "../support/paper.js";

const picker = (page, name) => page.locator("section").getByRole("combobox", { name });
const choose = (page, name, option) => picker(page, name).selectOption(option);
const snippetBox = (page) => page.getByRole("textbox", { name: "Your snippet" });

async function download(page, type) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: `Download ${type}` }).click();
  return (await started).path();
}

test("the snippets give the chosen game on another site, with no layout shift", async ({
  page,
  host,
  otherHost,
}) => {
  host.headers = { "access-control-allow-origin": "*" };
  await page.goto(`${host.origin}/builder.html`);
  const game = await new Game(page).ready();
  await choose(page, "Board", "Triangle");
  await page.getByRole("switch", { name: "Hint" }).uncheck();
  await page.getByLabel("Pegs", { exact: true }).fill("#00aa00");
  await expect(game.button("Hint")).toBeHidden();
  await expect.poll(() => game.seen("a3")).toBe("dot");
  const snippet = () => snippetBox(page).inputValue();
  const byScript = await snippet();
  await page.getByRole("radio", { name: "Iframe" }).check();
  const byFrame = await snippet();

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/peg-solitaire\.js/, (route) => held.then(() => route.continue()));
  await page.goto(otherHost.page("/a.html", `<!doctype html>${byScript}<p>After</p>`), {
    waitUntil: "commit",
  });
  const below = await page.getByText("After").boundingBox();
  release();
  await game.ready();
  expect(await page.getByText("After").boundingBox()).toEqual(below);
  await expect.poll(() => game.seen("a3")).toBe("dot");

  await page.goto(otherHost.page("/b.html", `<!doctype html>${byFrame}`));
  const framed = await new Game(page, page.frameLocator("iframe").locator("peg-solitaire")).ready();
  expect((await framed.state()).board).toBe("triangle");
  await expect(framed.button("Hint")).toBeHidden();
});

test("a control that scrolls under a double tap is refused, and can be pressed just after", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/builder.html`);
  await new Game(page).ready();
  const hint = page.getByRole("switch", { name: "Hint" });
  const iframe = page.getByRole("radio", { name: "Iframe" });
  const centre = (control) => control.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await centre(hint);
  const tap = await finger(page, hint);
  await tap();
  await expect(hint).not.toBeChecked();
  await centre(iframe);
  await tap();
  await expect(iframe).not.toBeChecked();
  await iframe.check();
});

test("a position goes from the editor to a page, where two snippets keep apart", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/#/editor`);
  await page.getByRole("link", { name: "Publish" }).tap();
  await expect(page.getByText("It can be won. Par is 5 moves")).toBeVisible();
  await page.getByRole("switch", { name: "Remember" }).check();
  const plain = await snippetBox(page).inputValue();
  await page.getByLabel("Pegs", { exact: true }).fill("#00aa00");
  await choose(page, "Puzzle", "Plus");
  await expect(snippetBox(page)).toHaveValue(/solution=/);
  const green = await snippetBox(page).inputValue();

  await page.goto(host.page("/a.html", `<!doctype html>${plain}${green}`));
  const [cross, plus] = [0, 1].map((it) => new Game(page, page.locator("peg-solitaire").nth(it)));
  await expect(cross.message).toContainText("Par 5");
  await expect(cross.element.getByRole("combobox")).toBeHidden();
  await expect
    .poll(async () => [await cross.seen("d4"), await plus.seen("d4")])
    .toEqual(["marble", "dot"]);
  for (const game of [cross, plus]) await game.pressJumps((await game.state()).legal.slice(0, 1));
  expect(
    Object.keys(await stored(page)).filter((it) => /^pegs-.*:v2:round-/.test(it)),
  ).toHaveLength(2);
  await page.reload();
  for (const game of [cross, plus])
    expect(await (await game.ready()).state()).toMatchObject({ goal: "hard", moves: 1 });
});

test("a diagram's preview, snippet and download agree on the target's ring", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${host.origin}/builder.html`);
  const site = await page.context().newPage();
  const expectRings = async (count) => {
    await site.goto(host.page("/a.html", await snippetBox(page).inputValue()));
    for (const diagram of [page, site].map((it) => it.locator("peg-solitaire .picture"))) {
      await expect(diagram).toBeVisible();
      await expect(diagram.locator(".inlay")).toHaveCount(count);
    }
    const file = readFileSync(await download(page, "svg"), "utf8");
    expect(file.split('class="inlay"')).toHaveLength(count + 1);
  };
  await choose(page, "Goal", "classic");
  await choose(page, "Goal", "easy");
  expect((await game.state()).goal).toBe("easy");
  await choose(page, "Goal", "hard");
  await page.getByRole("radio", { name: "Diagram" }).check();
  await expectRings(0);
  await page.getByRole("switch", { name: "daily" }).check();
  await expectRings(1);
  await page.getByRole("switch", { name: "daily" }).uncheck();
  await choose(page, "Puzzle", "Cross");
  await expectRings(1);
});

test("a position downloads, and puzzles print with their solutions apart", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/builder.html`);
  for (const name of ["Cross", "Plus"]) {
    await choose(page, "Puzzle", name);
    await page.getByRole("button", { name: "Add the puzzle on show" }).click();
  }
  await page.getByLabel("Pegs", { exact: true }).fill("#00aa00");
  for (const [type, width] of [
    ["svg", 400],
    ["png", 1200],
  ]) {
    const image = sharp(await download(page, type));
    expect(await image.metadata()).toMatchObject({ format: type, width });
    const middle = { left: width / 2, top: width / 2, width: 1, height: 1 };
    const [red, green, blue] = await image.extract(middle).raw().toBuffer();
    expect(green, "a green marble in the centre").toBeGreaterThan(Math.max(red, blue) + 50);
  }
  await page.reload();
  await expect(page.locator(".gathered li")).toHaveCount(2);
  expect(await printed(page)).toMatchObject([{ hasText: true }, { hasText: true }]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("figure")).toHaveText([/1\. Par 5/, /2\. Par \d/]);

  await page.emulateMedia({ media: "screen" });
  await page.getByRole("button", { name: "Remove puzzle 1" }).dblclick();
  await expect(page.locator(".gathered li")).toHaveCount(1);
});

test("the choices and the snippet outlast a reload and a visit to the editor", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/builder.html`);
  await choose(page, "Puzzle", "Cross");
  await page.getByRole("switch", { name: "Remember" }).check();
  await page.getByLabel("Pegs", { exact: true }).fill("#00aa00");
  await expect(snippetBox(page)).toHaveValue(/#00aa00[^]*solution=.*storage-key/);
  const snippet = await snippetBox(page).inputValue();
  await page.reload();
  await page.getByRole("link", { name: "Change it in the editor" }).click();
  await expect(page).toHaveTitle(/^Editor/);
  await page.goBack();
  await expect(snippetBox(page)).toHaveValue(snippet);
  await expect(picker(page, "Puzzle")).toHaveValue("cross");
  await expect(page.getByLabel("Pegs", { exact: true })).toHaveValue("#00aa00");

  await choose(page, "Goal", "classic");
  await page.getByRole("link", { name: "Change it in the editor" }).click();
  await page.getByRole("link", { name: "Publish" }).click();
  await expect(picker(page, "Puzzle")).toHaveValue("own");
  await expect(snippetBox(page)).toHaveValue(/#00aa00[^]*goal="classic".*storage-key/);
});

test("a series goes from an order to a page that plays it, and to a booklet", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/builder.html`);
  await page.getByLabel("How many").fill("7");
  await choose(page, "Level", "Gentle");
  await page.getByRole("button", { name: "Generate puzzles" }).click();
  await expect(page.locator(".gathered li")).toHaveCount(7);
  await page.getByRole("button", { name: "Move puzzle 1 down" }).press("Enter");
  await expect(page.getByRole("button", { name: "Move puzzle 2 down" })).toBeFocused();
  await page.getByRole("button", { name: "Replace puzzle 2" }).press("Enter");
  await expect(page.getByText("Made 1 puzzle.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Replace puzzle 2" })).toBeFocused();
  await page.getByLabel("First date").fill("2020-01-06");
  await expect(page.getByLabel("Date of puzzle 7")).toHaveValue("2020-02-17");
  await page.getByRole("button", { name: "Try puzzle 3" }).click();
  await expect(page.getByText(/Level: Gentle\. It has \d+ solution/)).toBeVisible();
  expect(await printed(page)).toHaveLength(3);

  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download puzzles.json" }).click();
  const file = readFileSync(await (await saved).path(), "utf8");
  const snippet = await page.getByLabel("Code for the series", { exact: true }).inputValue();
  await page.route("**/puzzles.json", (route) => route.fulfill({ body: file }));
  const game = await new Game(page).open(host.page("/series.html", snippet));
  await expect
    .poll(async () => (await game.state()).pegs)
    .toEqual(JSON.parse(file).puzzles[0].pegs);
});
