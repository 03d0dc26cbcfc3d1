/** The element in an article: diagrams, replays, a puzzle with its solution, the daily, and paper. */

import { expect, test } from "../support/fixtures.js";
import { Game, holdClock, stored } from "../support/game.js";
import { printed } from "../support/paper.js";

const SCRIPT = '<script type="module" src="peg-solitaire.js"></script>';
const CROSS = 'pegs="d2 c3 d3 e3 d4 d5" goal="hard"';
const SOLUTION = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"];

const article = (host, body) => host.page("/host.html", `<!doctype html>${SCRIPT}${body}`);
const embed = (page, host, attributes) =>
  new Game(page).open(article(host, `<peg-solitaire ${attributes}></peg-solitaire>`));

test("30 diagrams are pictures: no canvas, control, coach or storage", async ({ page, host }) => {
  const one = '<peg-solitaire mode="diagram" pegs="d4" storage-key="k" coach></peg-solitaire>';
  await page.goto(article(host, one.repeat(30)));
  const pictures = page.getByRole("img", { name: "A peg solitaire board with 1 peg, in d4." });
  await expect(pictures).toHaveCount(30);
  await expect(page.locator("canvas, button, [role=status], [part=banner]")).toHaveCount(0);
  const first = page.locator("peg-solitaire").first();
  const { width, height } = await first.boundingBox();
  expect(height).toBe(width);
  expect(await stored(page)).toEqual({});
  expect(host.requests.filter((it) => it.endsWith(".wasm"))).toEqual([
    expect.stringMatching(/game/),
  ]);

  await first.evaluate((it) => Object.assign(it, { pegs: ["d5", "d6"], mode: null }));
  const game = await new Game(page, first).ready();
  await game.tapJumps(["d6-d4"]);
  await expect(game.banner).toContainText("A perfect game!");
});

test("a replay steps through its solution, takes no jump, and ends no round", async ({
  page,
  host,
}) => {
  const game = await embed(
    page,
    host,
    `mode="replay" ${CROSS} solution="${SOLUTION}" storage-key="k"`,
  );
  const events = await game.watchEvents();
  await game.tapJumps(SOLUTION.slice(0, 1));
  await expect(game.message).toHaveText("Jump 1 of 5: d3-f3");
  for (let step = 0; step < 5; step++) await game.button("Next").press("Enter");
  expect(await game.history()).toEqual(SOLUTION);
  await expect(game.spoken).toHaveText("d2 jumped over d3 to d4. 1 peg left.");
  await game.button("Previous").press("Enter");
  await expect(game.message).toHaveText("Jump 5 of 5: d2-d4");
  await game.button("Play").press("Enter");
  await expect(game.message).toHaveText("The end, after 5 jumps.");
  expect([await events("peg-end"), await stored(page)]).toEqual([[], {}]);
  await game.element.evaluate((it) => (it.mode = "diagram"));
  await expect(game.element.getByRole("img", { name: /6 pegs/ })).toBeVisible();
});

test("a solution gives a par, and showing it makes the round assisted", async ({ page, host }) => {
  const game = await embed(page, host, `${CROSS} solution="${SOLUTION}"`);
  const events = await game.watchEvents();
  await expect(game.message).toContainText("Par 5");
  await game.pressJumps(SOLUTION);
  await expect(game.message).toContainText("Right on par");
  await game.call("restart");
  for (let press = 0; press < 2; press++) await game.button("Hint").press("Enter");
  await expect(game.message).toContainText("5 moves");
  await game.call("restart");
  await game.pressJumps(["d3-b3"]);
  await game.button("Show solution").press("Enter");
  await expect(game.message).toContainText("jumps to go");
  expect((await game.state()).assisted).toBe(true);
  await expect(game.banner).toBeVisible();
  expect(await events("peg-end")).toMatchObject([
    { assisted: false },
    { assisted: true, history: SOLUTION },
  ]);
});

test("each bad attribute is named, and each property sets its attribute", async ({
  page,
  host,
}) => {
  const early = '<script>document.querySelector("peg-solitaire").goal = "medium"</script>';
  const game = await new Game(page).open(article(host, `<peg-solitaire></peg-solitaire>${early}`));
  expect((await game.state()).goal).toBe("medium");
  const events = await game.watchEvents();
  const set = (values) => game.element.evaluate((it, all) => void Object.assign(it, all), values);
  await set({ goal: "hard", lang: undefined, storageKey: "k", coordinates: true, sound: false });
  const read = (it) => [it.outerHTML, it.goal, it.lang, it.coordinates, it.sound, it.state.goal];
  expect(await game.element.evaluate(read)).toEqual([
    '<peg-solitaire goal="hard" storage-key="k" coordinates=""></peg-solitaire>',
    ...["hard", "", true, false, "hard"],
  ]);
  const faults = [
    [{ empty: "d4", target: "d" }, /^The target attribute/],
    [{ mode: "film" }, /mode attribute.*play, diagram, replay/],
    [{ mode: "replay" }, /solution attribute.*needs its jumps/],
    [{ solution: "d2-d4 d2-d4" }, /solution attribute.*Jump 2/],
    [{ solution: "d2-d4" }, /solution attribute.*31 pegs/],
    [{ daily: "2025-12-31" }, /daily attribute.*2026-01-01 to today/],
    [{ daily: "9000-01-01" }, /daily attribute.*9000-01-01/],
  ];
  for (const [values, message] of faults) {
    await set({ empty: null, target: null, mode: null, solution: null, daily: null, ...values });
    await expect(game.message).toContainText(message);
    expect((await events("peg-error")).at(-1).message).toMatch(message);
  }
  expect(await events("peg-error")).toHaveLength(faults.length);
});

test("the daily has its date, par, streak, Share and ranking", async ({
  page,
  leaderboard,
  otherHost,
}) => {
  const pass = await holdClock(page);
  const game = await embed(
    page,
    otherHost,
    `daily storage-key="k" leaderboard="${leaderboard.origin}"`,
  );
  await game.awaitLeaderboard();
  const day = await page.evaluate(() =>
    new Date().toLocaleDateString("en", { day: "numeric", month: "short" }),
  );
  const { jumps, moves } = await game.call("shortest");
  await expect(game.message).toContainText(`${day} · Par ${moves}`);
  await game.pressJumps(jumps.slice(0, 1));
  await pass(60_000);
  await game.pressJumps(jumps.slice(1));
  await expect(game.message).toContainText(/Right on par[^]*1 day in a row/);
  await game.button("Share").press("Enter");
  const text = await game.element.getByRole("textbox").inputValue();
  expect(text).toContain(page.url());
  expect(text).not.toMatch(/[a-g]\d-[a-g]\d/);
  await game.button("Close").press("Enter");
  await game.button("Leaderboard").press("Enter");
  await expect(game.element.getByRole("listitem")).toHaveText([
    new RegExp(`^1 .* \\(you\\) Perfect · ${moves} moves · 1:00$`),
  ]);
});

test("a page that holds a dark game prints whole, in dark ink", async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const body = '<h1>Before</h1><peg-solitaire theme="dark"></peg-solitaire><p>After</p>';
  const game = await new Game(page).open(article(host, body));
  const [sheet, ...more] = await printed(page);
  expect(more).toEqual([]);
  expect(sheet).toMatchObject({ hasText: true, hasImage: true });
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(game.element.locator("[part=pegs] b")).toHaveCSS("color", "rgb(0, 0, 0)");
});
