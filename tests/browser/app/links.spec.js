import { expect, test } from "../support/fixtures.js";
import { offlineCopy, recordedRounds, stored, storedAfterPlay } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";
import { linkTo } from "../support/puzzles.js";
import { title, visit } from "../support/screens.js";

const REPLAY = linkTo({ round: { setup: {}, jumps: BERGHOLT } });

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a link opens in a fresh page, and playing it leaves the main round alone", async ({
    page,
    game,
    host,
  }) => {
    await offlineCopy(page);
    await host.stop();
    await page.reload();
    await game.ready();
    await game.pressJumps(BERGHOLT.slice(0, 28));
    const { pegs } = await game.state();
    await visit(page, "#/share");
    const address = await page.getByRole("textbox", { name: "this position" }).inputValue();

    await page.goto("about:blank");
    await page.goto(address);
    await expect(title(page)).toHaveText("Custom puzzle");
    expect(await game.state()).toMatchObject({ pegs, history: [] });
    await game.tapJumps(BERGHOLT.slice(28));
    await expect(game.banner).toContainText("A perfect game!");

    await game.open(host.origin);
    expect(await game.history()).toEqual(BERGHOLT.slice(0, 28));
  });
});

test("a replay is watched to its end and retried, and nothing is recorded", async ({
  page,
  game,
}) => {
  await game.pressJumps(["d2-d4"]);
  await storedAfterPlay(page);
  await visit(page, REPLAY);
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
  await game.button("Retry").tap();
  expect(await game.state()).toMatchObject({ history: BERGHOLT.slice(0, 1), assisted: true });

  await visit(page, "#/");
  await game.reload();
  expect(await game.history()).toEqual(["d2-d4"]);
  expect(await recordedRounds(page)).toEqual([]);
});

test("a damaged link says so and changes nothing", async ({ page, game }) => {
  await game.pressJumps(["d2-d4"]);
  for (const hash of [REPLAY.slice(0, -3), REPLAY.replace("/1", "/1x"), "#/s/", "#/s/%E0%"]) {
    await visit(page, hash);
    await expect(page.getByText("This link is damaged or cut off.")).toBeVisible();
  }
  await page.getByRole("main").getByRole("link", { name: "Back to the game" }).tap();
  await game.ready();
  expect(await game.history()).toEqual(["d2-d4"]);
});

test("a puzzle's link opens it, also with what a sentence or a site adds", async ({
  page,
  game,
}) => {
  await visit(page, "#/puzzles/arrow");
  await game.button("Share").tap();
  const address = await page.getByRole("textbox").inputValue();
  for (const ending of ["”).", "?fbclid=abc"]) {
    await visit(page, "#/menu");
    await page.goto(address + ending);
    await expect(title(page)).toHaveText(/^Arrow/);
  }
});
