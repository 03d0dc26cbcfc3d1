import { expect, test } from "../support/fixtures.js";
import { holdClock, Game, recordedRounds, stored } from "../support/game.js";
import { BERGHOLT, BEYOND_PROOF, OFF_CENTRE, QUICKEST_LOSS } from "../support/lines.js";
import { find, linkTo } from "../support/puzzles.js";
import { expectAccessible, overflow, title, visit } from "../support/screens.js";

test("playing on after the review is a new, assisted result", async ({ game, page }) => {
  await game.element.getByRole("combobox").selectOption("hard");
  await game.pressJumps(OFF_CENTRE);
  await game.button("Review").tap();
  await game.button("Close").tap();
  await game.button("Undo").tap();
  await game.pressJumps(BERGHOLT.slice(-1));
  expect((await recordedRounds(page)).map((it) => it.assisted)).toEqual([false, true]);
});

test("a retry from Scores is the puzzle again, with its par and time, also after a reload", async ({
  page,
  host,
}) => {
  const pass = await holdClock(page);
  const game = await new Game(page).open(`${host.origin}/#/puzzles/cross`);
  await expect(title(page)).toHaveText(/^Cross/);
  await game.pressJumps(["d3-d1"]);
  await pass(7000);
  await game.pressJumps(["d4-d6"]);
  await visit(page, "#/scores");
  await page.getByRole("link", { name: "Cross" }).last().tap();
  await expect(game.message).toContainText("d3-d1");
  await game.button("Try again from here").tap();
  await expect(title(page)).toHaveText("Cross · Par 5");
  await page.reload();
  await expect(title(page)).toHaveText("Cross · Par 5");
  await game.pressJumps(find("puzzle", "cross").solution);
  expect(await game.state()).toMatchObject({ perfect: true, assisted: true, elapsedMs: 7000 });
  await visit(page, "#/puzzles");
  await expect(page.getByText("1 of 6 solved")).toBeVisible();

  await page.getByRole("link", { name: "Cross" }).tap();
  await expect(title(page)).toHaveText("Cross · Par 5");
  expect(await game.history(), "a solved puzzle opens ready to play").toEqual([]);
});

test("a puzzle's board is as large as the main board, which its review leaves alone", async ({
  page,
  game,
}) => {
  await game.pressJumps(BERGHOLT.slice(0, 2));
  const width = async () => (await game.element.locator("[part=board]").boundingBox()).width;
  const fullWidth = await width();
  for (const address of ["#/daily/2026-03-02", "#/puzzles/cross"]) {
    await visit(page, address);
    expect([await width(), await overflow(page)]).toEqual([fullWidth, { across: 0, down: 0 }]);
  }
  await game.tapJumps(find("puzzle", "cross").solution);
  await game.button("Review").tap();
  await game.button("Try again from here").tap();

  await visit(page, "#/fewest");
  await game.pressJumps(BERGHOLT.with(8, BERGHOLT[9]).with(9, BERGHOLT[8]));
  await game.button("Show record").tap();
  await expect(game.message).toContainText(/Move \d+ of 18/);
  await expect(game.element.getByText("19 moves, where 18 would do")).toBeVisible();
  await visit(page, "#/");
  await game.reload();
  expect(await game.history()).toEqual(BERGHOLT.slice(0, 2));
});

test("a replay is watched to its end and retried, and nothing is recorded", async ({
  page,
  game,
}) => {
  await game.pressJumps(["d2-d4"]);
  await visit(page, linkTo({ round: { setup: {}, jumps: BERGHOLT } }));
  await expect(game.message).toContainText("No mistakes");
  const before = await stored(page);
  await game.button("Next").evaluate((next, count) => {
    for (let jump = 0; jump < count; jump++) next.click();
  }, BERGHOLT.length);
  await expect(game.element.getByRole("button", { name: /^\w\d, peg/ })).toHaveCount(1);
  expect(await stored(page)).toEqual(before);

  await game.button("Close").tap();
  expect(await game.history()).toEqual([]);
  await game.button("Watch again").tap();
  await game.button("Next").tap();
  await game.button("Try again from here").tap();
  expect(await game.state()).toMatchObject({ history: BERGHOLT.slice(0, 1), assisted: true });

  await visit(page, "#/");
  await game.reload();
  expect(await game.history()).toEqual(["d2-d4"]);
  expect(await recordedRounds(page)).toEqual([]);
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

test("a puzzle that a page sets by load() resumes", async ({ page, host }) => {
  const html = `<script type=module src=peg-solitaire.js></script><peg-solitaire storage-key=a>`;
  const game = await new Game(page).open(host.page("/host.html", html));
  const load = () => game.call("load", find("puzzle", "cross").setup);
  await load();
  await game.pressJumps(["d3-b3"]);
  await game.reload();
  await load();
  expect(await game.history()).toEqual(["d3-b3"]);
});

test("training outlasts a reload, and a loss leads to its drill and later makes way", async ({
  game,
  page,
  context,
  host,
}) => {
  await visit(page, "#/train");
  const [first, ...rest] = (await game.call("shortest")).jumps;
  await game.pressJumps([first]);
  await page.reload();
  await expect(game.button("Skip")).toBeVisible();
  expect(await game.state()).toMatchObject({ history: [first] });
  await game.pressJumps(rest);
  await expect(game.banner).toContainText("Well spotted.");
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await game.button("Next puzzle").tap();
  await game.element.getByLabel("Board", { exact: true }).selectOption("Triangle");
  expect((await game.state()).board).toBe("triangle");

  await visit(page, "#/");
  await game.pressJumps(QUICKEST_LOSS);
  await game.button("Fix the mistake").tap();
  await expect(game.element.getByText("Your own mistake").first()).toBeVisible();

  const later = await new Game(await context.newPage()).open(host.origin);
  await expect(later.message).toContainText("Your last round ended with 26 pegs.");
  expect(await later.history()).toEqual([]);
  await later.button("Review").tap();
  await expect(later.message).toContainText("lost the game");
  expect(await recordedRounds(page)).toHaveLength(1);
});

test("an open screen follows another tab, and the clock", async ({ page, context, host }) => {
  await context.clock.install({ time: "2026-12-25T23:50" });
  await page.goto(`${host.origin}/#/daily`);
  await expect(page.locator(".figures dd")).toHaveText(["0", "0", "0"]);
  const other = await new Game(await context.newPage()).open(`${host.origin}/#/daily/2026-12-25`);
  await expect(title(other.page)).toHaveText(/^Dec 25/);
  await other.pressJumps(find("daily", "2026-12-25").solution);
  await expect(page.locator(".figures dd")).toHaveText(["1", "1", "1"]);
  await context.clock.fastForward("15:00");
  await expect(page.getByRole("heading", { name: "Saturday December 26" })).toBeVisible();
});
