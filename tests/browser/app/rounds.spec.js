import { expect, test } from "../support/fixtures.js";
import { holdClock, Game, recordedRounds } from "../support/game.js";
import { BERGHOLT, OFF_CENTRE, QUICKEST_LOSS } from "../support/lines.js";
import { find, linkTo } from "../support/puzzles.js";
import { title, visit } from "../support/screens.js";

test("playing on after the review is a new, assisted result", async ({ game, page }) => {
  await game.element.getByRole("combobox").selectOption("Hard");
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
  await game.button("Retry").tap();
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

test("links and retries keep their own rounds, which Scores lists", async ({ game, page }) => {
  const replay = (goal, jumps) => linkTo({ round: { setup: { goal }, jumps } });
  await game.pressJumps(QUICKEST_LOSS);
  await visit(page, replay("hard", BERGHOLT));
  await game.button("Close").tap();
  await game.pressJumps(BERGHOLT.slice(0, 3));
  await visit(page, replay("easy", OFF_CENTRE));
  await game.button("Close").tap();
  expect(await game.state()).toMatchObject({ history: [], goal: "easy" });

  await visit(page, "#/scores");
  await page.getByRole("link", { name: "26 pegs" }).last().tap();
  await game.element.getByRole("slider").fill("2");
  await game.button("Retry").tap();
  await expect(title(page)).toHaveText("English");
  await page.reload();
  await expect(title(page)).toHaveText("English");
  expect(await game.history()).toEqual(QUICKEST_LOSS.slice(0, 2));

  await visit(page, "#/scores");
  await page.getByRole("button", { name: "3 jumps made" }).tap();
  await expect(title(page)).toHaveText("English");
  expect(await game.state()).toMatchObject({ history: BERGHOLT.slice(0, 3), goal: "hard" });
  await visit(page, "#/");
  await game.reload();
  expect(await game.history(), "the main board is left alone").toEqual(QUICKEST_LOSS);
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

test("the wait for the next daily runs down, and the shortcut follows the date", async ({
  page,
  host,
}) => {
  await page.clock.install({ time: "2026-12-25T23:30" });
  const game = await new Game(page).open(host.origin);
  await visit(page, "#/daily/2026-12-25");
  await game.pressJumps(find("daily", "2026-12-25").solution);
  await page.clock.fastForward("15:00");
  await expect(game.message).toContainText(/Next\D+0\D+1\d\D+min/);
  await visit(page, "#/daily");
  await page.clock.fastForward("08:00");
  await expect(page.getByText(/Next\D+0\D+\d\D+min/)).toBeVisible();
  await visit(page, "#/");
  const shortcut = page.getByRole("link", { name: /^Daily/ });
  await expect(shortcut).toHaveAccessibleName(/solved today/);
  await page.clock.fastForward("08:00");
  await expect(shortcut).toHaveAttribute("href", "#/daily/2026-12-26");
});

test("a list shows what another tab has solved", async ({ page, context, host }) => {
  await page.goto(`${host.origin}/#/puzzles`);
  await expect(page.getByText("0 of 6 solved")).toBeVisible();
  const other = await new Game(await context.newPage()).open(host.origin);
  await visit(other.page, "#/puzzles/cross");
  await other.pressJumps(find("puzzle", "cross").solution);
  await expect(page.getByText("1 of 6 solved")).toBeVisible();
});
