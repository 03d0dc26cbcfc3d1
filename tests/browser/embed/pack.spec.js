/** A publisher's pack, in an element and in an iframe. */

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { Game, setVisible, stored } from "../support/game.js";
import { expectAccessible } from "../support/screens.js";

const DOWN = { title: "Down", pegs: "d2 d3", target: "d4", solution: "d2-d4" };
const ACROSS = { title: "Across", pegs: ["b4", "c4"], par: 1 };
const CROSS = { pegs: "d2 c3 d3 e3 d4 d5" };
const CROSS_IN_PAR = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"];
const LATER = { title: "Later", date: "2027-01-11", pegs: "d6 d5" };

const publish = (host, puzzles, title = "Week") =>
  host.page("/week.json", JSON.stringify({ title, puzzles }));
const pegs = async (game) => (await game.state()).pegs.join(" ");
const list = (game) => game.element.getByRole("dialog");

async function openList(game) {
  await game.element.getByRole("button", { name: /^Puzzles/ }).press("Enter");
  return list(game).getByRole("listitem");
}

async function collectErrors(page) {
  await page.addInitScript(() => {
    window.errors = [];
    addEventListener("peg-error", ({ detail }) => window.errors.push(detail.message));
  });
  return () => page.evaluate(() => window.errors);
}

test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-10T23:00"));

test("a series is played in turn, and progress follows its puzzles through an edit", async ({
  page,
  host,
  embed,
}) => {
  publish(host, [LATER, DOWN, ACROSS, CROSS]);
  const game = await embed('pack="week.json" storage-key="week"');
  await expect(game.element.getByRole("heading")).toHaveText("Week");
  expect(await game.state()).toMatchObject({ pegs: ["d2", "d3"], goal: "hard" });
  await game.tapJumps(["d2-d4"]);
  await expect(game.message).toContainText("Down · Right on par · You won a star");
  const star = () => game.banner.evaluate((it) => getComputedStyle(it, "::after").content);
  expect(await star()).toBe('""');
  await game.button("Next puzzle").press("Enter");
  expect(await pegs(game)).toBe("b4 c4");
  await game.button("Hint").press("Enter");
  await expect.poll(async () => (await game.state()).assisted).toBe(true);
  await game.pressJumps(["b4-d4"]);
  expect(await star()).toBe("none");

  publish(host, [{ ...ACROSS, title: "Renamed" }, { pegs: "f4 e4" }, CROSS, DOWN, LATER]);
  await game.reload();
  expect(await pegs(game)).toBe("e4 f4");
  const rows = await openList(game);
  await expect(rows).toHaveText([/Renamed/, /Puzzle 2/, /Puzzle 3/, /Down/]);
  await expect(rows.first().getByRole("img")).toHaveAccessibleName("Solved");
  await expect(rows.last().getByRole("img")).toHaveAccessibleName("Solved in par");
  await expect(list(game)).toContainText("A new puzzle comes on January 11, 2027.");
  await expectAccessible(page, ["color-contrast", "button-name", "list", "target-size"]);

  await rows.nth(2).getByRole("button").press("Enter");
  await expect(game.message).toContainText("Puzzle 3 · Par 5");
  await game.pressJumps(CROSS_IN_PAR.slice(0, 2));
  await game.element.evaluate((it) => Object.assign(it, { theme: "dark", board: "french" }));
  await game.pressJumps(CROSS_IN_PAR.slice(2));
  await expect(game.message).toContainText("You won a star");
  await game.button("Next puzzle").press("Enter");
  expect(await pegs(game)).toBe("e4 f4");
});

test("a win on an easier goal gets a tick, however few its moves", async ({ host, embed }) => {
  publish(host, [{ ...CROSS, goal: "easy", par: 5 }]);
  const game = await embed('pack="week.json"');
  await game.pressJumps(["d3-d1", "d4-d6"]);
  await expect((await openList(game)).getByRole("img")).toHaveAccessibleName("Solved");
});

test("a puzzle appears on its date, also on a page left open", async ({ page, host, embed }) => {
  publish(host, [DOWN, LATER]);
  const game = await embed('pack="week.json"');
  await game.pressJumps(["d2-d4"]);
  await expect(game.message).toContainText("A new puzzle comes on January 11, 2027.");
  await expect(game.button("Next puzzle")).toHaveCount(0);
  await expect(game.element).not.toContainText("Later");

  host.page("/soon.json", JSON.stringify({ puzzles: [LATER, { ...LATER, pegs: "z9" }] }));
  await game.element.evaluate((it) => (it.pack = "soon.json"));
  await expect(game.hole("d4")).toHaveCount(0);
  await expect(game.element).toContainText("A new puzzle comes on January 11, 2027.");
  await expect(game.element).toContainText("“z9” is not a hole");
  await page.clock.setFixedTime("2027-01-11T00:01");
  await setVisible(page, true);
  await game.ready();
  expect(await pegs(game)).toBe("d5 d6");
  expect(await stored(page)).toEqual({});

  await game.element.evaluate((it) => (it.pack = null));
  await expect(game.element.getByRole("heading")).toHaveCount(0);
  expect((await game.state()).pegs).toHaveLength(32);
});

test("each fault is named, the rest plays, and titles stay text", async ({ page, host, embed }) => {
  const errors = await collectErrors(page);
  const title = "<img src=x> Påske {count}";
  const puzzles = [
    { title, pegs: "d2 z9" },
    { ...DOWN, title },
    { ...ACROSS, date: "soon" },
  ];
  const text = JSON.stringify({ title, puzzles });
  for (const file of [Buffer.from(`\uFEFF${text}`, "utf16le"), Buffer.from(`\uFEFF${text}`)]) {
    host.page("/week.json", file);
    const game = await embed('pack="week.json"');
    await expect(game.element.getByRole("heading")).toHaveText(title);
    expect(await pegs(game)).toBe("d2 d3");
    expect(await errors()).toEqual([
      expect.stringContaining(`Puzzle 1 (“${title}”), field “pegs”: “z9” is not a hole`),
      expect.stringContaining("Puzzle 3 (“Across”), field “date”: “soon” is not a date"),
    ]);
    await expect(await openList(game)).toHaveCount(1);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a file that cannot be read says why, and can be tried again", async ({ page, host }) => {
  const errors = await collectErrors(page);
  const html = '<script type=module src=peg-solitaire.js></script><peg-solitaire pack="week.json">';
  await page.goto(host.page("/host.html", html));
  const game = new Game(page);
  await expect(page.getByRole("alert")).toHaveText(
    "The puzzles could not load (a problem with the site).Try again",
  );
  expect(await errors()).toEqual([
    expect.stringContaining("“week.json” could not be read: HTTP 404"),
  ]);
  for (const [file, cause] of [
    ['{"puzzles": [\n{"pegs": "d2 d3"}\n{}]}', "not valid JSON at line 3, column 1"],
    [Buffer.from('{"title": "Påske"}', "latin1"), "Save it as UTF-8"],
    [" ".repeat(6_000_000), "at most 1 MB"],
    ['{"puzzles": [{"peg": "d2 d3"}]}', "Puzzle 1, field “peg”"],
  ]) {
    host.page("/week.json", file);
    await game.button("Try again").press("Enter");
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  publish(host, [DOWN]);
  await game.button("Try again").press("Enter");
  await game.ready();
  await game.pressJumps(["d2-d4"]);
  await expect(game.message).toContainText("That was the last puzzle for now.");
});

test("the manual's example plays, and its list closes back to its button", async ({
  page,
  host,
  embed,
}) => {
  const errors = await collectErrors(page);
  host.page("/week.json", /```json(.*?)```/s.exec(readFileSync("docs/publishing.md", "utf8"))[1]);
  const game = await embed('pack="week.json"');
  await expect(await openList(game)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(game.button("Puzzles 1/2")).toBeFocused();
  await game.pressJumps(["c3-e3", "e3-e5"]);
  await expect(game.message).toContainText("You won a star");
  expect(await errors()).toEqual([]);
});

test("a contest offers no solution, and a scripted win leads on", async ({ host, embed }) => {
  publish(host, [DOWN, ACROSS]);
  const game = await embed('pack="week.json" controls="status undo restart"');
  await expect(game.button("Show solution")).toHaveCount(0);
  await game.call("play", "d2-d4");
  await game.button("Next puzzle").press("Enter");
  await game.call("play", "b4-d4");
  await expect(game.button("Next puzzle")).toHaveCount(0);
});

test("an iframe takes a pack, and says what a strict sandbox needs", async ({
  page,
  host,
  otherHost,
}) => {
  publish(host, [DOWN, ACROSS]);
  const game = new Game(page, page.frameLocator("iframe").locator("peg-solitaire"));
  const framing = (sandbox) =>
    otherHost.page(
      "/host.html",
      `<iframe height=636 width=420 sandbox="${sandbox}"
        src="${host.origin}/embed.html#pack=week.json&amp;storage-key=week"></iframe>`,
    );
  await game.open(framing("allow-scripts allow-same-origin"));
  await game.tapJumps(["d2-d4"]);
  await game.reload();
  expect(await pegs(game)).toBe("b4 c4");

  const warned = page.waitForEvent(
    "console",
    (it) => it.text().includes("week.json") && it.type() === "warning",
  );
  await page.goto(framing("allow-scripts"));
  await expect(game.element.getByRole("alert")).toContainText("The puzzles could not load");
  expect((await warned).text(), "for the site's owner").toContain("Access-Control-Allow-Origin");
  host.headers = { "access-control-allow-origin": "*" };
  await game.button("Try again").press("Enter");
  await game.ready();
  expect(await pegs(game)).toBe("d2 d3");
});
