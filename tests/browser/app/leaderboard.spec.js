import { expect, test } from "../support/fixtures.js";
import { Game, holdClock, offlineCopy, stored } from "../support/game.js";
import { visit } from "../support/screens.js";
import { BERGHOLT, OFF_CENTRE, QUICKEST_LOSS } from "../support/lines.js";

/** Opens the game, with a `finish` that plays a line in a chosen time. */
async function player(page, address) {
  const pass = await holdClock(page);
  const game = await new Game(page).open(address);
  await expect(game.element).toHaveAttribute("leaderboard");
  const finish = async (line, ms = 60_000) => {
    await game.pressJumps(line.slice(0, 1));
    await pass(ms);
    await game.pressJumps(line.slice(1));
  };
  return Object.assign(game, { finish });
}

const ranking = async ({ origin }, query = "") =>
  (await (await fetch(`${origin}/api/v1/scores?${query}`)).json()).scores;

function countAccepted(context) {
  const accepted = [];
  context.on("response", (it) => it.request().method() === "POST" && it.ok() && accepted.push(it));
  return accepted;
}

test("two players are ranked, fewer pegs before a faster time, and names stay text", async ({
  page,
  browser,
  leaderboard,
  contextOptions,
}) => {
  const quick = await player(page, leaderboard.origin);
  await quick.finish(OFF_CENTRE, 5000);
  await expect(quick.banner).toContainText(/No. 1 of 1 overall, as \w+ \w+ \d\d/);
  const name = "<img src=x onerror=a()>ไทย";
  await quick.button("Leaderboard").tap();
  await page.getByLabel("Your name").fill(name);
  await quick.button("Done").tap();
  await expect(page.getByRole("dialog")).toBeHidden();

  const context = await browser.newContext(contextOptions);
  const careful = await player(await context.newPage(), leaderboard.origin);
  await careful.finish(BERGHOLT, 900_000);
  await expect(careful.banner).toContainText("No. 1 of 2 overall");
  await careful.page.goto(`${leaderboard.origin}/#/scores`);
  await careful.page.getByRole("radio", { name: "Everyone" }).check();
  const rows = careful.page.locator("ol li");
  await expect(rows).toContainText([/\(you\).*Perfect · 15:00/, `${name} 1 peg · 0:05`]);
  await rows.last().getByRole("link").click();
  await expect(careful.page.getByRole("heading", { level: 1 })).toHaveText(name);
  await careful.element.getByRole("slider").fill("30");
  await expect(careful.message).toContainText("Jump 31, d3-d1");
  await context.close();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  async function finishOffline(page, leaderboard) {
    const game = await player(page, leaderboard.origin);
    await offlineCopy(page);
    await page.context().setOffline(true);
    await game.finish(QUICKEST_LOSS);
    await expect(game.banner).toContainText("will be sent later");
    await game.reload();
    await expect(game.banner).toContainText("will be sent later");
    expect(await ranking(leaderboard)).toEqual([]);
    return game;
  }

  test("a round finished offline arrives exactly once, even after a restart", async ({
    page,
    context,
    leaderboard,
  }) => {
    const accepted = countAccepted(context);
    const game = await finishOffline(page, leaderboard);
    await context.setOffline(false);
    await expect(game.banner).toContainText("No. 1 of 1 overall");
    expect(await ranking(leaderboard)).toMatchObject([{ pegsLeft: 26, elapsedMs: 60_000 }]);
    await expect.poll(() => accepted.length).toBe(1);
  });

  test("two tabs that share the outbox enter it once", async ({ page, context, leaderboard }) => {
    const accepted = countAccepted(context);
    const game = await finishOffline(page, leaderboard);
    const otherTab = await new Game(await context.newPage()).open(leaderboard.origin);
    await expect(otherTab.message).toContainText("Your last round");
    await context.setOffline(false);
    await expect(game.banner).not.toContainText(/sent later|Sending/);
    await expect.poll(() => accepted.filter((it) => it.status() === 201).length).toBe(1);
    expect(await ranking(leaderboard)).toHaveLength(1);
  });
});

test("a busy server's Retry-After is honoured", async ({ page, leaderboard }) => {
  await page.clock.install();
  const game = await new Game(page).open(leaderboard.origin);
  await expect(game.element).toHaveAttribute("leaderboard");
  await page.route(
    "**/api/v1/scores",
    (route) => route.fulfill({ status: 503, headers: { "retry-after": "600" } }),
    { times: 1 },
  );
  await game.call("play", QUICKEST_LOSS.join(" "));
  await expect(game.banner).toContainText("will be sent later");
  await page.clock.fastForward(300_000);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(game.banner).toContainText("will be sent later");
  expect(await ranking(leaderboard, "assisted=true")).toEqual([]);
  await page.clock.fastForward(301_000);
  await expect(game.banner).toContainText("No. 1 of 1 overall");
});

test("a proxy's error page is no refusal, and the round waits", async ({ page, leaderboard }) => {
  const game = await player(page, leaderboard.origin);
  await page.route(
    "**/api/v1/scores",
    (route) => route.fulfill({ status: 403, body: "<h1>Forbidden</h1>" }),
    { times: 1 },
  );
  await game.finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("No. 1 of 1 overall");
});

test("a refusal is shown, and not tried again", async ({ page, leaderboard }) => {
  const game = await player(page, leaderboard.origin);
  await game.finish(BERGHOLT, 1);
  await expect(game.message).toContainText("refused a round. Its time is not humanly possible.");
  await expect(game.button("Share"), "the next step stays").toBeVisible();
  const [account] = JSON.parse((await stored(page))["peg-solitaire:leaderboards"]).data;
  expect(account.outbox).toEqual([]);
});

test("a player can delete their scores and opt out", async ({ page, context, leaderboard }) => {
  const accepted = countAccepted(context);
  const game = await player(page, leaderboard.origin);
  await game.finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("No. 1 of 1");
  await game.button("Leaderboard").tap();
  await page.getByLabel("Your name").fill(" ");
  await game.button("Save").tap();
  await expect(page.getByText("1 to 40 visible characters")).toBeVisible();
  await page.getByLabel("Your name").fill("Ada");
  await game.button("Save").tap();
  await page.getByLabel("Send my finished rounds").uncheck();
  await expect(game.banner).toContainText("No. 1 of 1 overall, as Ada");
  await game.button("Delete my scores").tap();
  await game.button("Cancel").tap();
  await game.button("Delete my scores").tap();
  await game.button("Yes, delete them").tap();
  await expect(page.getByText("1 score was deleted.")).toBeVisible();
  await expect(game.banner).toContainText("Deleted from the leaderboard");
  await expect(page.getByLabel("Your name")).toHaveValue(/^\w+ \w+ \d\d$/);
  await game.button("Done").tap();
  await game.button("Play again").tap();
  await game.finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("sharing is off");
  expect([await ranking(leaderboard), accepted.length]).toEqual([[], 1]);
});

test("another site's element submits other boards and the daily to their own rankings", async ({
  page,
  otherHost,
  leaderboard,
}) => {
  const { origin } = leaderboard;
  for (const [attributes, query] of [
    ['board="triangle" empty="b3"', "board=triangle"],
    ['daily="2026-03-02"', "daily=2026-03-02"],
  ]) {
    const html = `<script type=module src="${origin}/peg-solitaire.js"></script><peg-solitaire ${attributes} leaderboard="${origin}">`;
    const game = await new Game(page).open(otherHost.page("/host.html", html));
    const { pegs } = await game.element.evaluate((element) => {
      while (element.state.legal.length > 0) element.play(element.state.legal[0]);
      return element.state;
    });
    await expect(game.banner).toContainText("No. 1 of 1 overall");
    expect(await ranking(leaderboard, `${query}&assisted=true`)).toMatchObject([
      { pegsLeft: pegs.length },
    ]);
  }
  expect(await stored(page)).toEqual({});
  const asked = page.waitForRequest(/daily=2026-03-02.*order=moves/);
  await page.goto(`${origin}/#/scores/daily/2026-03-02`);
  await asked;
  await page.getByRole("combobox", { name: "Help" }).selectOption("Assisted");
  await expect(page.locator("ol li")).toHaveCount(1);
});

test("a static host names its leaderboard in config.json, and without one there is none", async ({
  game,
  page,
  host,
  otherHost,
  leaderboard,
}) => {
  await page.goto(`${host.origin}/#/scores`);
  await expect(page.getByRole("radio", { name: "Easy" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Everyone" })).toBeHidden();
  const body = `\ufeff{\r\n  "leaderboard": "${leaderboard.origin}"\r\n}`;
  otherHost.intercept = (path) => (path === "/config.json" ? { body } : undefined);
  await (await player(page, otherHost.origin)).finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("No. 1 of 1 overall");
});

test("a failed delete keeps what waits, and Everyone shows it once it is sent", async ({
  page,
  leaderboard,
}) => {
  const game = await player(page, leaderboard.origin);
  await page.route("**/api/v1/{scores,player}", (route) => route.abort());
  await game.finish(QUICKEST_LOSS);
  await visit(page, "#/scores/everyone");
  await page.getByRole("button", { name: "Delete my scores" }).tap();
  await page.getByRole("button", { name: "Yes, delete them" }).tap();
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("ol li")).toHaveText([/\(you\)/]);
});

test("a round in flight does not outlive a delete, which leaves Authorization alone", async ({
  page,
  leaderboard,
}) => {
  const game = await player(page, leaderboard.origin);
  const inFlight = new Promise((hold) => void page.route("**/api/v1/scores", hold));
  await game.finish(QUICKEST_LOSS);
  const route = await inFlight;
  await game.button("Leaderboard").tap();
  await game.button("Delete my scores").tap();
  const deleting = page.waitForRequest((it) => it.method() === "DELETE");
  await game.button("Yes, delete them").tap();
  await route.continue();
  await expect(page.getByText("1 score was deleted.")).toBeVisible();
  expect(await ranking(leaderboard)).toEqual([]);
  expect(Object.keys((await deleting).headers())).not.toContain("authorization");
});

test("a page's elements are one player, and say where they are forgotten or shut out", async ({
  page,
  host,
  otherHost,
  leaderboard: { origin },
}) => {
  const element = `<peg-solitaire leaderboard="${origin}"></peg-solitaire>`;
  const html = `<script type=module src="/peg-solitaire.js"></script>${element}${element}`;
  const [first, second] = [0, 1].map((it) => new Game(page, page.locator("peg-solitaire").nth(it)));
  await first.open(otherHost.page("/two.html", html));
  await first.call("play", QUICKEST_LOSS.join(" "));
  await first.button("Leaderboard").tap();
  await expect(page.getByText("This page cannot remember you.")).toBeVisible();
  await page.getByLabel("Your name").fill("Ada");
  await first.button("Done").tap();
  await expect(first.banner).toContainText("as Ada");
  await second.call("play", BERGHOLT.join(" "));
  await expect(second.banner).toContainText("No. 1 of 1 overall, as Ada");

  await first.open(host.page("/two.html", html));
  await first.call("play", QUICKEST_LOSS.join(" "));
  await expect(first.banner).toContainText("does not admit this site");
});
