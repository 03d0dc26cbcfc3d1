import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";
import { find, linkTo } from "../support/puzzles.js";
import { title } from "../support/screens.js";

/** Opens a page whose files all wait. Each `answer` is one round trip: those asked for by then. */
async function openSlowly(page, address) {
  const waiting = [];
  await page.route("**/{assets/*,config.json}", (route) => waiting.push(route));
  await page.goto(address, { waitUntil: "commit" });
  await expect(page.locator("#stand-in").getByRole("status")).toHaveText(/./);
  const asked = () => waiting.map((route) => route.request().url());
  const named = await page
    .locator("link[rel$=preload], script[src]")
    .evaluateAll((all) => all.map((it) => it.href ?? it.src));
  await expect.poll(asked).toEqual(expect.arrayContaining(named));
  return { asked, answer: () => Promise.all(waiting.splice(0).map((route) => route.continue())) };
}

const marbles = (page) => page.locator("#stand-in .marbles circle");

const centres = (locator) =>
  locator.evaluateAll((all) =>
    all.map((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );

/** Where `d2` and `d4` lie on the stand-in. */
async function firstJump(page) {
  return [(await centres(marbles(page)))[4], (await centres(page.locator("#stand-in .inlay")))[0]];
}

for (const language of ["en", "th"]) {
  test(`in ${language}, the page alone shows the board, and the live one takes its place and its taps in the second round trip`, async ({
    page,
    host,
  }) => {
    host.mounts = { "/games/peg/": "dist" };
    const { answer } = await openSlowly(page, `${host.origin}/games/peg/?lang=${language}`);
    const atEachSize = async (locator) => {
      const found = [];
      for (const [width, height] of [
        [1280, 800],
        [844, 390],
        [360, 512],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(async () => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        });
        found.push(...(await centres(locator)).flat());
      }
      return found;
    };
    const before = await atEachSize(marbles(page));
    expect(before).toHaveLength(4 * 32 * 2);
    for (const place of await firstJump(page)) await page.touchscreen.tap(...place);

    await answer();
    const game = await new Game(page).ready();
    expect(await game.history()).toEqual(["d2-d4"]);
    const asksForEngine = (path) => /game-\w+\.wasm/.test(path);
    expect(host.requests.filter(asksForEngine), "the early fetch is handed over").toHaveLength(1);
    await expect(page.locator("link[as=fetch]")).toHaveCount(0);
    await expect(page.locator("#stand-in")).toHaveCount(0);
    const after = await atEachSize(page.locator("[data-hole]:not([data-hole=d4])"));
    expect(after).toEqual(before.map((it) => expect.closeTo(it, 0)));
  });
}

test("an impatient second tap keeps the peg selected, and a drag is a jump", async ({
  page,
  host,
}) => {
  const tapped = await openSlowly(page, host.origin);
  const [peg, hole] = await firstJump(page);
  await page.touchscreen.tap(...peg);
  await page.touchscreen.tap(...peg);
  await tapped.answer();
  const game = await new Game(page).ready();
  expect(await game.state()).toMatchObject({ selected: "d2", history: [] });

  await page.goto("about:blank");
  const dragged = await openSlowly(page, host.origin);
  await page.mouse.move(...peg);
  await page.mouse.down();
  await page.mouse.move(...hole);
  await page.mouse.up();
  await dragged.answer();
  expect(await (await game.ready()).history()).toEqual(["d2-d4"]);
});

test("a saved round and another screen get no position that is not theirs", async ({
  page,
  host,
  game,
}) => {
  const { x, y } = await game.centre("f3");
  await game.pressJumps(["d2-d4"]);
  for (const [address, hasWood] of [
    ["#/menu", false],
    ["", true],
  ]) {
    await page.goto("about:blank");
    const { answer } = await openSlowly(page, `${host.origin}/${address}`);
    await expect(page.locator("#stand-in .plank")).toBeVisible({ visible: hasWood });
    await expect(marbles(page).first()).toBeHidden();
    await page.touchscreen.tap(x, y);
    await answer();
  }
  expect(await (await game.ready()).state()).toMatchObject({ history: ["d2-d4"], selected: null });
});

const TODAY = "2026-12-26";
const DAILY = find("daily", "2026-12-25");
const CROSS = find("puzzle", "cross");
const REPLAY = linkTo({ round: { setup: {}, jumps: BERGHOLT } });
const THE_REST = /\/(catalog-|store-|app\.lazy-|en-screens-)/;

const challenge = ({ setup, solution: jumps, tag }) =>
  linkTo({ result: { round: { setup, jumps }, tag, elapsedMs: 60_000, assisted: false } });

/** Answers the second round trip, and none after it until `answerAll`. */
async function openLink(page, host, address) {
  await page.clock.setFixedTime(`${TODAY}T12:00`);
  const { asked, answer } = await openSlowly(page, `${host.origin}/${address}`);
  await expect(marbles(page).first()).toBeHidden();
  expect(
    asked().filter((url) => THE_REST.test(url)),
    "nothing competes",
  ).toEqual([]);
  await answer();
  await expect.poll(asked).toContainEqual(expect.stringContaining("catalog-"));
  const answerAll = async () => {
    await page.route("**/{assets/*,config.json}", (route) => route.continue());
    await answer();
  };
  return { asked, answer, answerAll };
}

/** Each one's address, and the title of its screen. */
const SHARED = {
  "the daily": ["#/daily/2026-12-25", `Par ${DAILY.par}`],
  "the daily's own screen": ["#/daily", `Par ${find("daily", TODAY).par}`],
  "a link to the daily": [linkTo({ daily: "2026-12-25" }), `Par ${DAILY.par}`],
  "a puzzle": ["#/puzzles/cross", "Cross"],
  "a link to a position": [linkTo({ round: { setup: { empty: "c1" }, jumps: [] } }), /./],
  "a replay": [REPLAY, /./],
  "a challenge": [challenge(CROSS), /./],
};

for (const [name, [address, heading]] of Object.entries(SHARED)) {
  test(`${name} is played in the second round trip, and its screen adopts that board as it is`, async ({
    page,
    host,
  }) => {
    const { answerAll } = await openLink(page, host, address);
    const game = await new Game(page).ready();
    const [jump] = (await game.state()).legal;
    await game.tapJumps([jump]);
    const [selected] = (await game.state()).pegs;
    await game.hole(selected).press("Enter");
    await expect(title(page)).toHaveCount(0);
    const element = await game.element.elementHandle();
    const places = await centres(game.element.locator("[data-hole]"));

    await answerAll();
    await expect(title(page)).toContainText(heading);
    expect(await game.element.evaluate((it, first) => it === first, element)).toBe(true);
    expect(await game.state()).toMatchObject({ history: [jump], selected });
    await expect(game.hole(selected)).toBeFocused();
    expect(await centres(game.element.locator("[data-hole]"))).toEqual(places);
    await game.reload();
    expect(await game.history()).toEqual([jump]);
  });
}

for (const viewport of [
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
]) {
  test(`at a width of ${viewport.width}, the header comes without moving a link's board`, async ({
    page,
    host,
  }) => {
    await page.setViewportSize(viewport);
    const { answerAll } = await openLink(page, host, "#/daily/2026-12-25");
    const holes = (await new Game(page).ready()).element.locator("[data-hole]");
    const places = await centres(holes);
    await answerAll();
    await expect(title(page)).toContainText("Par");
    expect(await centres(holes)).toEqual(places);
  });
}

test("a daily that is solved before its screen has come earns its star and its streak", async ({
  page,
  host,
}) => {
  const { answerAll } = await openLink(page, host, linkTo({ daily: TODAY }));
  const game = await new Game(page).ready();
  await game.pressJumps(find("daily", TODAY).solution);
  await expect(game.banner).toBeVisible();
  await answerAll();
  await expect(game.message).toContainText("1 day in a row");
  const star = (banner) => getComputedStyle(banner, "::after").clipPath;
  expect(await game.banner.evaluate(star)).toContain("polygon");
  await page.getByRole("button", { name: "Back" }).tap();
  await expect(page.locator("[aria-current=date]")).toHaveAttribute("data-solved", "onTime");
  await expect(page.locator("peg-solitaire:visible")).toHaveCount(0);
});

test("untouched, today's board gives way to the daily's screen in the third round trip", async ({
  page,
  host,
}) => {
  const { asked, answer } = await openLink(page, host, "#/daily");
  const game = await new Game(page).ready();
  expect((await game.state()).pegs).toEqual(find("daily", TODAY).setup.pegs);
  for (const file of ["store-", "app.lazy-", "en-screens-", "en-puzzles-"])
    await expect.poll(asked).toContainEqual(expect.stringContaining(file));
  await answer();
  await expect(page.locator(".feature a")).toHaveAttribute("href", `#/daily/${TODAY}`);
  await expect(game.element).toHaveCount(0);
});

test("untouched, a replay's board goes on to the replay", async ({ page, host }) => {
  await (await openLink(page, host, REPLAY)).answerAll();
  const game = new Game(page);
  await game.button("Next").tap();
  await expect(game.element.getByRole("button", { name: /^\w\d, peg/ })).toHaveCount(31);
});

const REFUSED = {
  "a future daily": ["#/daily/2026-12-27", "December 27"],
  "a damaged link": [REPLAY.slice(0, -2), "damaged"],
  "a daily's replay": [
    linkTo({ round: { setup: DAILY.setup, jumps: DAILY.solution } }),
    "December 25",
  ],
};

for (const [name, [address, reason]] of Object.entries(REFUSED)) {
  test(`${name} shows no board and saves no round`, async ({ page, host }) => {
    const { answerAll } = await openLink(page, host, address);
    await expect(page.locator("[data-hole]:visible")).toHaveCount(0);
    await answerAll();
    await expect(page.locator("#screen")).toContainText(reason);
    await expect(page.locator("[data-hole]:visible")).toHaveCount(0);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => key.includes(":round"))).toEqual([]);
  });
}

test("a link's board plays on while the catalog fails, and opens without its small module", async ({
  page,
  host,
}) => {
  await page.route("**/catalog-*.wasm", (route) => route.abort(), { times: 1 });
  const game = await new Game(page).open(`${host.origin}/#/puzzles/cross`);
  await expect(page.getByText("could not load")).toBeVisible();
  await game.tapJumps(CROSS.solution.slice(0, 1));
  await page.getByRole("button", { name: "Try again" }).tap();
  await expect(title(page)).toContainText("Cross");

  await page.route("**/opening-*.wasm", (route) => route.abort());
  await game.reload();
  await expect(title(page)).toContainText("Cross");
  expect(await game.history()).toEqual(CROSS.solution.slice(0, 1));
});

test("the records wait until a link's screen is there", async ({ page, host }) => {
  const { asked, answer } = await openLink(page, host, "#/puzzles/cross");
  for (const file of ["app.lazy-", "en-screens-", "en-puzzles-"])
    await expect.poll(asked).toContainEqual(expect.stringContaining(file));
  expect(asked().filter((url) => /store-|config/.test(url))).toEqual([]);
  await answer();
  await expect(title(page)).toContainText("Cross");
  await expect.poll(asked).toContainEqual(expect.stringContaining("config.json"));
});
