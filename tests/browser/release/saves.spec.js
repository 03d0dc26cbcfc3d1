import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";
import { startLeaderboard } from "../support/programs.js";
import { visit } from "../support/screens.js";
import { copyDatabase, DAY, NAME, read, restoreStorage } from "./release.js";

const reviews = (page) => page.locator('ul a[href^="#/review/"]');

/** Looks at all that the player of `record.js` left, as that player would. */
async function expectThePlayersDay(game, { origin }) {
  const { page } = game;
  expect(await game.state()).toMatchObject({
    goal: "hard",
    history: BERGHOLT.slice(0, 4),
    assisted: false,
  });
  expect((await game.state()).elapsedMs).toBeGreaterThanOrEqual(4200);
  await game.button("Redo").tap();
  expect(await game.history()).toEqual(BERGHOLT.slice(0, 5));

  await visit(page, "#/settings");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
  await visit(page, "#/scores");
  await expect(reviews(page)).toHaveCount(5);
  for (const result of [
    /26 pegs.*0:15/,
    /Perfect.*1:35/,
    /Perfect.*0:40/,
    /Perfect.*0:09/,
    /1 peg.*2:00/,
  ])
    await expect(reviews(page).filter({ hasText: result })).toHaveCount(1);
  await visit(page, "#/puzzles");
  await expect(page.locator('a[href="#/puzzles/cross"]').getByRole("img")).toHaveAccessibleName(
    "Solved in par",
  );
  await visit(page, "#/puzzles/ladder-10");
  expect(await game.history()).toHaveLength(1);
  await visit(page, "#/daily");
  await expect(page.getByRole("link", { name: "solved on the day" })).toHaveText(["1"]);
  await visit(page, "#/learn");
  await expect(page.getByRole("link", { name: "Finished" })).toHaveText([/How to play/]);

  // The round that waited in the outbox arrives, and the server knows the player.
  const ranking = async () => (await fetch(`${origin}/api/v1/scores?goal=classic`)).json();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(ranking).toMatchObject({ scores: [{ name: NAME, elapsedMs: 120_000 }] });
  await visit(page, `#/scores/daily/${DAY}`);
  await expect(page.locator("ol li")).toHaveText([new RegExp(`${NAME} \\(you\\).*0:40`)]);
}

test.describe("with the release's database", () => {
  let server;
  test.beforeEach(async ({ page }, { outputDir }) => {
    server = await startLeaderboard(copyDatabase(outputDir), []);
    await page.clock.setFixedTime(`${DAY}T18:00`);
  });
  test.afterEach(() => server.stop());

  test("its saves open whole", async ({ page }) => {
    await restoreStorage(page, server.origin, "storage.json");
    await expectThePlayersDay(await new Game(page).open(server.origin), server);
  });

  test("its backup opens whole on a new device", async ({ page }) => {
    await page.goto(`${server.origin}/#/settings`);
    const buffer = Buffer.from(read("backup.json", server.origin));
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await expect(page.getByText("Imported, with 5 new rounds.")).toBeVisible();
    await expectThePlayersDay(await new Game(page).open(server.origin), server);
  });
});

test("a finished round that the release left unrecorded is recorded once", async ({
  page,
  host,
}) => {
  await restoreStorage(page, host.origin, "storage-unrecorded.json");
  const game = await new Game(page).open(host.origin);
  await expect(game.message).toContainText("Your last round ended with 26 pegs.");
  await game.reload();
  await visit(page, "#/scores");
  await expect(reviews(page)).toHaveText([/26 pegs/]);
  await expect(page.locator("ol li")).toHaveText([/26 pegs/]);
  await expect(page.locator(".totals"), "they would appear with a second round").toHaveCount(0);
});

test("what the second release added opens too: training, other boards and their links", async ({
  page,
  host,
}) => {
  await page.clock.setFixedTime(`${DAY}T18:00`);
  await restoreStorage(page, host.origin, "storage.json", "620c941");
  const game = await new Game(page).open(host.origin);
  expect(await game.state()).toMatchObject({ goal: "hard", history: BERGHOLT.slice(0, 4) });
  await visit(page, "#/scores");
  await expect(reviews(page)).toHaveCount(7);
  await visit(page, "#/boards");
  await expect(page.getByRole("link", { name: "Row" })).toBeVisible();

  const { drawn, hexagon } = JSON.parse(read("links.json", host.origin, "620c941"));
  await visit(page, drawn);
  expect(await game.state()).toMatchObject({ holes: ["c5", "d5", "e5", "f5"], target: "d5" });
  await visit(page, hexagon);
  await expect.poll(async () => (await game.state()).board).toBe("hexagon");
});
