import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { QUICKEST_LOSS } from "../support/lines.js";
import { title, visit } from "../support/screens.js";

test("when the app's script fails, the page says so and can try again", async ({ page, host }) => {
  await page.route("**/assets/app-*.js", (route) => route.abort(), { times: 1 });
  await page.goto(host.origin);
  await expect(page.getByText("The game could not load.")).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).tap();
  await new Game(page).ready();
});

test("while the rest of the app fails or stalls, the board plays, and Try again brings it", async ({
  page,
  host,
}) => {
  const script = /assets\/app\.lazy-/;
  const failure = page.getByText("The menu could not load (no connection).");
  const tryAgain = () => page.getByRole("button", { name: "Try again" }).press("Enter");
  await page.clock.install();
  await page.route(script, (route) => route.abort(), { times: 1 });
  const game = await new Game(page).open(host.origin);
  await expect(failure).toBeVisible();

  await page.route(script, () => undefined, { times: 1 });
  const stalled = page.waitForRequest(script);
  await tryAgain();
  await stalled;
  await game.tapJumps(["d2-d4"]);
  await page.clock.fastForward(20_000);
  await expect(failure).toBeVisible();
  await tryAgain();
  await expect(page.getByRole("link", { name: "Menu" })).toBeVisible();
  await expect(page.locator(".toast")).toHaveCount(0);
  expect(await game.history()).toEqual(["d2-d4"]);
});

test("a slow screen shows a sign, takes no jump meanwhile, and ends in a retry", async ({
  page,
  host,
}) => {
  await page.clock.install();
  const game = await new Game(page).open(host.origin);
  const asked = page.waitForRequest("**/catalog-*.wasm");
  await page.route("**/catalog-*.wasm", () => undefined, { times: 1 });
  await page.evaluate(() => (location.hash = "#/puzzles"));
  await asked;
  await expect(page.getByText("Loading…")).toBeVisible();
  await game.tapJumps(["d2-d4"]);
  expect(await game.history()).toEqual([]);
  await page.clock.fastForward(20_000);
  await page.getByRole("button", { name: "Try again" }).tap();
  await expect(title(page)).toHaveText("Puzzles");
});

test("a hint whose download stalls or fails can be asked for again, and analyze() aborts", async ({
  page,
  host,
}) => {
  await page.clock.install();
  const game = await new Game(page).open(host.origin);
  await page.route("**/coach-*.wasm", (route) => route.abort(), { times: 1 });
  await game.button("Hint").tap();
  await expect(game.message).toContainText("could not load");
  const asked = page.waitForRequest("**/coach-*.wasm");
  await page.route("**/coach-*.wasm", () => undefined, { times: 1 });
  await game.button("Try again").tap();
  await asked;
  await expect(game.message).toContainText("Thinking…");
  const aborted = await game.element.evaluate((element) => {
    const stop = new AbortController();
    const answer = element.analyze({ signal: stop.signal });
    stop.abort();
    return answer.catch(({ name }) => name);
  });
  expect(aborted).toBe("AbortError");
  await page.clock.fastForward(20_000);
  await game.button("Try again").tap();
  await expect(game.message).toContainText("ringed peg");
});

test("a review whose coach did not load can be tried again", async ({ game, page }) => {
  await page.route("**/coach-*.wasm", (route) => route.abort());
  await game.pressJumps(QUICKEST_LOSS);
  await game.button("Review").tap();
  await expect(game.message).toContainText("could not load (no connection)");
  await page.unrouteAll({ behavior: "wait" });
  await game.button("Try again").tap();
  await expect(game.message).toContainText("lost the game");
});

for (const [part, files] of [
  ["config.json", "**/config.json"],
  ["the leaderboard's client", "**/en-leaderboard-*.json"],
]) {
  test(`a round finished without ${part} is sent later only if it was announced`, async ({
    page,
    leaderboard,
  }) => {
    const game = new Game(page);
    const finishDuringOutage = async () => {
      await page.route(files, (route) => route.abort());
      const failed = page.waitForEvent("requestfailed");
      await game.open(leaderboard.origin);
      await failed;
      await game.call("restart");
      await game.finishWithHelp(QUICKEST_LOSS);
      await page.unrouteAll({ behavior: "wait" });
      await game.reload();
    };
    const ranking = `${leaderboard.origin}/api/v1/scores?assisted=true`;
    await finishDuringOutage();
    await expect(game.banner).toContainText("Not sent to the leaderboard");
    await expect(game.button("Send score")).toBeVisible();
    await game.button("Play again").tap();
    await game.pressJumps(["d2-d4"]);
    await expect(game.button("Opt out")).toBeVisible();
    expect(await (await fetch(ranking)).json()).toMatchObject({ players: 0 });

    await finishDuringOutage();
    await expect(game.banner).toContainText("On the leaderboard as");
  });
}

test("a language or a drawn board's verdicts that did not load can be tried again", async ({
  game,
  page,
}) => {
  const tryAgain = async () => {
    await page.getByRole("button", { name: "Try again" }).waitFor();
    await page.unrouteAll({ behavior: "wait" });
    await page.getByRole("button", { name: "Try again" }).tap();
  };
  await expect(title(game.page)).toBeVisible();
  await page.route("**/coach-*.wasm", (route) => route.abort());
  await visit(page, "#/boards/custom/square/c5-d5-e5-f5");
  await tryAgain();
  await expect(page.locator(".verdict")).toContainText("the last peg can finish");

  await visit(page, "#/settings");
  await page.route("**/nb-screens-*.json", (route) => route.abort());
  await page.getByRole("combobox", { name: "Language" }).selectOption("nb");
  await tryAgain();
  await expect(title(page)).toHaveText("Innstillinger");
});
