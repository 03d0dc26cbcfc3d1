import { expect, test } from "../support/fixtures.js";
import { offlineCopy, recordedRounds, setVisible } from "../support/game.js";
import { GAMES } from "../support/known.js";
import { BERGHOLT, BEYOND_PROOF, OFF_CENTRE } from "../support/lines.js";

/** Best is 1 for twelve jumps, and the twentieth takes it from 4 to 7, which loses Easy. */
const SPOILT = GAMES[0].jumps;

// The answers themselves are tested in Node, in tests/www/element.
test("the methods answer for the position at the call, and a search can be cancelled", async ({
  embed,
}) => {
  const game = await embed();
  const answers = await game.element.evaluate(async (element, line) => {
    element.load({ pegs: ["a3", "b3", "c4"], target: "c5" });
    element.play("a3-c3");
    const asked = Promise.all([element.analyze(), element.review(), element.shortest()]);
    element.load({ board: "wiegleb", goal: "classic" });
    element.play(line);
    const answered = await asked;
    const stop = new AbortController();
    const cancelled = element.analyze({ signal: stop.signal }).catch(({ name }) => name);
    await new Promise(requestAnimationFrame);
    stop.abort();
    element.load({ pegs: ["c1", "e7"] });
    return [...answered, await cancelled, await element.shortest()];
  }, BEYOND_PROOF);
  expect(answers).toMatchObject([
    { best: 1, exact: true, winnable: true },
    { best: [1, 1], exact: true, mistakes: [], doubts: [], lost: null },
    { jumps: ["c3-c5"], moves: 1, exact: true },
    "AbortError",
    null,
  ]);
});

test("the live coach is off at first, and then marks each landing hole", async ({ game, page }) => {
  await game.element.getByLabel("Goal").selectOption("hard");
  await game.pressJumps(BERGHOLT.slice(0, 30));
  await game.tap("d3");
  await expect(game.hole("d1")).toHaveAccessibleName("d1, empty, jump here");
  await page.getByRole("link", { name: "Menu" }).tap();
  await page.getByRole("switch", { name: "Live coach" }).check();
  await page.goBack();
  await expect(game.message).toContainText("You can still finish with 1 peg");
  await expect(game.hole("d1")).toHaveAccessibleName(/loses your best finish/);
  await game.tap("d2");
  await expect(game.hole("d4")).toHaveAccessibleName(/keeps your best finish/);
  expect((await game.state()).assisted).toBe(true);
});

test("under the live coach, a hint outlasts a look at another tab", async ({ game, page }) => {
  await game.element.evaluate((it) => it.toggleAttribute("coach"));
  await game.button("Hint").tap();
  await expect(game.button("Show me")).toBeVisible();
  await setVisible(page, false);
  await setVisible(page, true);
  await game.call("analyze");
  await expect(game.button("Show me")).toBeVisible();
});

test("the review singles out the losing jump, scrubs, and leaves the result alone", async ({
  game,
  page,
}) => {
  await game.pressJumps(SPOILT);
  const recorded = await recordedRounds(page);
  await game.button("Review").tap();
  await expect(game.message).toContainText("Jump 20, c3-c5, lost the game");
  await game.button("Details").tap();
  await expect(game.element.locator(".plot .fault")).toHaveCount(5);
  await expect(game.element.locator(".plot .fatal")).toHaveCount(1);
  await expect(game.element.locator(".chart li")).toHaveCount(6);
  await game.element.getByRole("slider").fill("12");
  await game.button("Next").tap();
  await expect(game.message).toContainText("Jump 13, c5-a5, lost the one-peg finish");
  await expect(game.hole("c3")).toHaveAccessibleName(/^c3, peg/);
  await game.button("Close").tap();
  expect(await game.state()).toMatchObject({ history: SPOILT, assisted: false });

  await game.button("Review").tap();
  await expect(game.message).toContainText("lost the game");
  await game.button("Try again from here").tap();
  expect(await game.state()).toMatchObject({ history: SPOILT.slice(0, 19), assisted: true });
  expect(await recordedRounds(page)).toEqual(recorded);
});

test("a past round's review and retry leave the round in progress alone", async ({
  game,
  page,
  host,
}) => {
  await game.element.getByLabel("Goal").selectOption("hard");
  await game.pressJumps(OFF_CENTRE);
  await game.button("Play again").tap();
  await game.pressJumps(["d2-d4"]);
  await page.goto(`${host.origin}/#/scores`);
  await page.getByRole("link", { name: /Hard, lost/ }).tap();
  await expect(game.message).toContainText("Jump 31, d3-d1, lost the game");
  await game.button("Try again from here").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("English");
  await game.tapJumps(["d2-d4"]);
  await expect(game.banner).toContainText("A perfect game!");
  await game.open(host.origin);
  expect(await game.history()).toEqual(["d2-d4"]);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("the coach loads after the board, and works offline", async ({ game, page, host }) => {
    await offlineCopy(page);
    expect(host.requests.findIndex((path) => path.includes("coach"))).toBeGreaterThan(
      host.requests.indexOf("/sw.js"),
    );
    await host.stop();
    await game.reload();
    await game.pressJumps(SPOILT);
    await game.button("Review").tap();
    await expect(game.message).toContainText("lost the game");
    expect(page.workers()).toHaveLength(1);
  });
});
