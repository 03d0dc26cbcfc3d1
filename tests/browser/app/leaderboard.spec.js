import { expect, test } from "../support/fixtures.js";
import { Game, holdClock, offlineCopy, stored } from "../support/game.js";
import { visit } from "../support/screens.js";
import { BERGHOLT, OFF_CENTRE, QUICKEST_LOSS } from "../support/lines.js";

/** Opens the game, with a `finish` that plays a line in a chosen time. */
async function player(page, address, { isRemembered = true } = {}) {
  const pass = await holdClock(page);
  const game = await new Game(page).open(address);
  if (isRemembered) await game.awaitLeaderboard();
  const finish = async (line, ms = 60_000) => {
    await game.pressJumps(line.slice(0, 1));
    await pass(ms);
    await game.pressJumps(line.slice(1));
  };
  return Object.assign(game, { finish });
}

/** A script makes all the jumps but the last, so the round is assisted and takes 5 s a jump. */
async function finishHelped(game, line) {
  await game.call("play", line.slice(0, -1).join(" "));
  await game.pressJumps(line.slice(-1));
}

const outbox = async (page) =>
  Object.keys(await stored(page)).filter((key) => key.startsWith("peg-solitaire:v2:outbox-"));

const embedding = (origin, attributes = "") =>
  `<script type=module src="${origin}/peg-solitaire.js"></script>
  <peg-solitaire ${attributes} leaderboard="${origin}"></peg-solitaire>`;

const NOTICE = "Results go to the leaderboard.";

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
  await expect(quick.banner).toContainText(/On the leaderboard as \w+ \w+ \d\d/);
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
  await careful.element.getByRole("slider").fill("31");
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
    expect(await outbox(page)).toHaveLength(1);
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
    await expect(game.banner).toContainText("On the leaderboard as");
    expect(await ranking(leaderboard)).toMatchObject([{ pegsLeft: 26, elapsedMs: 60_000 }]);
    await expect.poll(() => accepted.length).toBe(1);
    expect(await outbox(page)).toEqual([]);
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
  await game.awaitLeaderboard();
  await page.route(
    "**/api/v1/scores",
    (route) => route.fulfill({ status: 503, headers: { "retry-after": "600" } }),
    { times: 1 },
  );
  await finishHelped(game, QUICKEST_LOSS);
  await expect(game.banner).toContainText("will be sent later");
  await page.clock.fastForward(300_000);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(game.banner).toContainText("will be sent later");
  expect(await ranking(leaderboard, "assisted=true")).toEqual([]);
  await page.clock.fastForward(301_000);
  await expect(game.banner).toContainText("On the leaderboard as");
});

test("a proxy's error page is no refusal, and the round waits", async ({ page, leaderboard }) => {
  const game = await player(page, leaderboard.origin);
  await page.route(
    "**/api/v1/scores",
    (route) => route.fulfill({ status: 403, body: "<h1>Forbidden</h1>" }),
    { times: 1 },
  );
  await game.finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("On the leaderboard as");
});

test("a refusal is shown, and not tried again", async ({ page, leaderboard }) => {
  const game = await player(page, leaderboard.origin);
  await game.finish(BERGHOLT, 1);
  await expect(game.message).toContainText("refused a round. Its time is not humanly possible.");
  await expect(game.button("Share"), "the next step stays").toBeVisible();
  expect(await outbox(page)).toEqual([]);
});

test("a player can delete their scores and opt out", async ({ page, context, leaderboard }) => {
  const accepted = countAccepted(context);
  const game = await player(page, leaderboard.origin);
  await game.finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("On the leaderboard as");
  await game.button("Leaderboard").tap();
  await page.getByLabel("Your name").fill(" ");
  await game.button("Save").tap();
  await expect(page.getByText("1 to 40 visible characters")).toBeVisible();
  await page.getByLabel("Your name").fill("Ada");
  await game.button("Save").tap();
  await page.getByLabel("Send my finished rounds").uncheck();
  await expect(game.banner).toContainText("On the leaderboard as Ada");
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
    const game = new Game(page);
    await game.open(otherHost.page("/host.html", embedding(origin, attributes)));
    await finishHelped(game, (await game.call("shortest")).jumps);
    await game.button("Send score").tap();
    await expect(game.banner).toContainText("On the leaderboard as");
    expect(await ranking(leaderboard, `${query}&assisted=true`)).toMatchObject([{ perfect: true }]);
  }
  expect(await stored(page)).toEqual({});
  await page.goto(`${origin}/#/scores/daily/2026-03-02`);
  await expect(page.locator("ol li"), "an empty list is passed over").toHaveCount(1);
  await page.getByRole("combobox", { name: "Help" }).selectOption("Unassisted");
  await expect(page.getByText("Nobody is ranked here yet.")).toBeVisible();
});

test("a daily's banner, dialog and ranking all go by moves", async ({
  page,
  browser,
  leaderboard: { origin },
  contextOptions,
}) => {
  const address = `${origin}/#/daily/2026-03-02`;
  const careful = await player(page, address);
  const { jumps, moves } = await careful.call("shortest");
  const longer = await careful.element.evaluate((element, par) => {
    const scratch = document.createElement("peg-solitaire");
    const search = () => {
      const { legal, history, perfect, moves } = scratch.state;
      if (perfect && moves > par) return history;
      for (const jump of legal) {
        scratch.play(jump);
        const found = search();
        if (found) return found;
        scratch.undo();
      }
    };
    const { pegs, target } = element.state;
    return scratch.ready.then(() => (scratch.load({ pegs, target }), search()));
  }, moves);
  await careful.finish(jumps, 900_000);
  await expect(careful.banner).toContainText("On the leaderboard as");

  const context = await browser.newContext(contextOptions);
  const quick = await player(await context.newPage(), address);
  await quick.finish(longer, 5000);
  await expect(quick.banner).toContainText("No. 2 of 2");
  await quick.button("Leaderboard").tap();
  await expect(quick.element.getByRole("listitem")).toHaveText([/^1 .*15:00$/, /^2 .*\(you\)/]);
  await quick.button("Done").tap();
  await visit(quick.page, "#/");
  await finishHelped(quick, QUICKEST_LOSS);
  await visit(quick.page, "#/scores/daily/2026-03-02");
  await expect(quick.page.locator("ol li")).toHaveText([/15:00/, /\(you\)/]);
  await context.close();
});

for (const where of ["the app", "an element with a storage key"]) {
  const open = (page, { origin }, otherHost) =>
    player(
      page,
      where === "the app" ? origin : otherHost.page("/a.html", embedding(origin, "storage-key=k")),
    );

  test(`in ${where}, the first round is announced, and an opt-out lasts`, async ({
    page,
    context,
    leaderboard,
    otherHost,
  }) => {
    const accepted = countAccepted(context);
    const game = await open(page, leaderboard, otherHost);
    await game.pressJumps(QUICKEST_LOSS.slice(0, 1));
    await expect(game.message).toContainText(NOTICE);
    const board = () => game.element.locator("[part=board]").boundingBox();
    const underNotice = await board();
    await game.button("Opt out").press("Enter");
    await expect(game.message).toContainText("Your results are not sent.");
    await expect(game.button("Leaderboard")).toBeFocused();
    await game.reload();
    expect(await board(), "the notice takes no room from the board").toEqual(underNotice);
    await game.pressJumps(QUICKEST_LOSS.slice(1));
    await expect(game.banner).toContainText("sharing is off");
    expect([await outbox(page), accepted]).toEqual([[], []]);
  });

  test(`in ${where}, the notice goes once a round has been sent`, async ({
    page,
    leaderboard,
    otherHost,
  }) => {
    const game = await open(page, leaderboard, otherHost);
    await game.finish(QUICKEST_LOSS);
    await expect(game.banner).toContainText("On the leaderboard as");
    await game.button("Play again").tap();
    await game.pressJumps(QUICKEST_LOSS.slice(0, 1));
    await expect(game.message).not.toContainText(NOTICE);
  });
}

test("the notice is for rounds that are sent, and so not for a puzzle", async ({
  page,
  leaderboard: { origin },
  otherHost,
}) => {
  const game = await player(page, otherHost.page("/a.html", embedding(origin, "storage-key=k")));
  await expect(game.message).toContainText(NOTICE);
  await game.call("load", { pegs: ["d2", "c3", "d3", "e3", "d4", "d5"] });
  await game.pressJumps(["d3-f3"]);
  await expect(game.message).not.toContainText(NOTICE);
});

for (const [where, attributes] of [
  ["without a storage key", ""],
  ["with storage blocked", "storage-key=k"],
])
  test(`${where}, a round is sent only on a press`, async ({
    page,
    context,
    leaderboard,
    otherHost,
  }) => {
    if (attributes)
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Blocked", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      });
    const accepted = countAccepted(context);
    const address = otherHost.page("/a.html", embedding(leaderboard.origin, attributes));
    const game = await player(page, address, { isRemembered: false });
    for (const line of [OFF_CENTRE, QUICKEST_LOSS]) {
      await game.call("restart");
      await game.finish(line);
      await expect(game.banner).toContainText("Not sent to the leaderboard");
    }
    await expect(game.message).toContainText("Once you leave, a sent score cannot be deleted.");
    await game.button("Send score").tap();
    await expect(game.banner).toContainText("On the leaderboard as");
    expect(await ranking(leaderboard)).toMatchObject([{ pegsLeft: 26 }]);
    expect(accepted).toHaveLength(1);
  });

test("the leaderboard is not told the page's address", async ({ page, leaderboard }) => {
  const game = await player(page, `${leaderboard.origin}/?login_token=secret`);
  const sent = page.waitForRequest("**/api/v1/scores");
  await game.finish(QUICKEST_LOSS);
  expect(await (await sent).headerValue("referer")).toBe(`${leaderboard.origin}/`);
});

test("a static host names its leaderboard in config.json, and without one there is none", async ({
  game,
  page,
  host,
  otherHost,
  leaderboard,
}) => {
  await page.goto(`${host.origin}/#/scores`);
  await expect(page.getByRole("combobox", { name: "Goal" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Everyone" })).toBeHidden();
  const body = `\ufeff{\r\n  "leaderboard": "${leaderboard.origin}"\r\n}`;
  otherHost.intercept = (path) => (path === "/config.json" ? { body } : undefined);
  await (await player(page, otherHost.origin)).finish(QUICKEST_LOSS);
  await expect(game.banner).toContainText("On the leaderboard as");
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
  await finishHelped(first, QUICKEST_LOSS);
  await first.button("Send score").tap();
  await expect(first.banner).toContainText("On the leaderboard as");
  await first.button("Leaderboard").tap();
  await expect(page.getByText("This page cannot remember you")).toBeVisible();
  await expect(page.getByLabel("Send my finished rounds")).toBeHidden();
  await page.getByLabel("Your name").fill("Ada");
  await first.button("Done").tap();
  await expect(first.banner).toContainText("as Ada");
  await finishHelped(second, BERGHOLT);
  await second.button("Send score").tap();
  await expect(second.banner).toContainText("On the leaderboard as Ada");

  await first.open(host.page("/two.html", html));
  await finishHelped(first, QUICKEST_LOSS);
  await first.button("Send score").tap();
  await expect(first.banner).toContainText("does not admit this site");
});
