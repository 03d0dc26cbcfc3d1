import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { GAMES } from "../support/known.js";
import { BERGHOLT, OFF_CENTRE } from "../support/lines.js";
import { solutionOf } from "../support/puzzles.js";
import { expectAccessibleInEachTheme, messages, overflow, visit } from "../support/screens.js";

/** Brings up each of the round's own screens and states in turn, and calls `check` on it. */
async function tour(page, origin, language, check) {
  const t = Object.assign(
    ...["element", "coach", "leaderboard"].map((it) => messages(language, it)),
  );
  const game = await new Game(page).open(origin);
  const press = (key) => game.button(t[key]).click();
  const { jumps } = GAMES[0];
  await check(game);
  await game.pressJumps(jumps.slice(0, 21));
  await press("tool.hint");
  await expect(game.button(t["coach.goBack"])).toBeVisible();
  await check(game);
  await press("tool.restart");
  await check(game);
  await press("restart.keep");
  await game.pressJumps(jumps.slice(21));
  await press("options");
  await check(game);
  await press("done");
  await press("tool.review");
  await expect(game.button(t["review.seeBetter"])).toBeEnabled();
  await check(game);
  await press("review.details");
  await press("review.seeBetter");
  await check(game);
  await press("review.close");
  for (const line of [OFF_CENTRE, BERGHOLT]) {
    await press("tool.again");
    await game.finishWithHelp(line);
    await expect(game.button(t.options)).toBeVisible();
    await check(game);
  }
  for (const hash of [
    "#/play",
    "#/you",
    "#/settings",
    "#/scores",
    "#/scores/everyone",
    "#/learn",
    "#/learn/tutorial/2",
  ]) {
    await visit(page, hash);
    if (hash.endsWith("everyone")) await expect(page.locator(".own")).toBeVisible();
    await check(game);
  }
  await game.open(`${origin}/builder.html`);
  await check(game);
}

test("axe finds no violation in a round, in any theme", async ({ page, leaderboard }) => {
  await tour(page, leaderboard.origin, "en", () => expectAccessibleInEachTheme(page));
});

/** Lists whatever of the element is cut off at its edges. */
const clipped = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("peg-solitaire")].flatMap((element) => {
      const frame = element.shadowRoot.querySelector(".frame").getBoundingClientRect();
      const parts = element.shadowRoot.querySelectorAll(
        ".top, .figure, .tool, .message p, .message button, .board",
      );
      const outside = ({ left, right, top, bottom, width }) =>
        width > 0 &&
        (left < frame.left - 1 ||
          right > frame.right + 1 ||
          top < frame.top - 1 ||
          bottom > frame.bottom + 1);
      return [...parts]
        .filter((it) => outside(it.getBoundingClientRect()))
        .map((it) => it.outerHTML.slice(0, 80));
    }),
  );

for (const [language, fontSizes] of Object.entries({ th: [16], nb: [32, 16] })) {
  test.describe(() => {
    test.use({ locale: language, viewport: { width: 320, height: 568 } });
    test(`at 320 px in ${language} with ${fontSizes} px text, nothing is cut off`, async ({
      page,
      leaderboard,
    }) => {
      const session = await page.context().newCDPSession(page);
      await tour(page, leaderboard.origin, language, async (game) => {
        for (const standard of fontSizes) {
          await session.send("Page.setFontSizes", { fontSizes: { standard } });
          await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
          expect((await overflow(page)).across, page.url()).toBe(0);
          expect(await clipped(page)).toEqual([]);
          if (await game.element.count())
            expect((await game.hole("d4").boundingBox()).width).toBeGreaterThanOrEqual(24);
        }
      });
    });
  });
}

test("the board follows the system's preferences", async ({ game, page }) => {
  await test.step("in forced colours the board is drawn flat, in the system's colours", async () => {
    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    const pixel = (x, y) =>
      game.element
        .locator("canvas")
        .evaluate(
          (it, at) => [
            ...it.getContext("2d").getImageData(it.width * at.x, it.width * at.y, 1, 1).data,
          ],
          { x, y },
        );
    await expect.poll(() => pixel(0.25, 0.25)).toEqual([0, 0, 0, 255]);
    expect(await pixel(0.5, 0.25)).toEqual([255, 255, 255, 255]);
  });

  await test.step("with reduced motion a jump is drawn in one frame", async () => {
    await page.emulateMedia({ forcedColors: "none", colorScheme: "light" });
    await expect.poll(() => game.seen("d3")).toBe("marble");
    await game.element.evaluate(async (element) => {
      element.play("d2-d4");
      await new Promise(requestAnimationFrame);
      window.requestAnimationFrame = () => 0;
    });
    expect([await game.seen("d3"), await game.seen("d4")]).toEqual(["wood", "marble"]);
  });
});

test("the board works by keyboard and by screen reader", async ({ game, page }) => {
  await test.step("the board is one tab stop, and tells which pegs can move and what the coach says", async () => {
    await expect(game.element.locator("[data-hole]:not([tabindex='-1'])")).toHaveCount(1);
    await game.hole("d4").press("m");
    await expect(game.spoken).toHaveText("Pegs that can move: d2, b4, f4, and d6.");
    // N, as a Thai keyboard reports it.
    await game.hole("d4").dispatchEvent("keydown", { key: "ื", code: "KeyN" });
    await expect(game.hole("f4")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(game.spoken).toHaveText("f4 selected. It can jump to d4.");
    await page.keyboard.press("h");
    await expect(game.spoken).toContainText("Try the ringed peg");
  });

  await test.step("the arrow keys reach every hole of every board", async () => {
    for (const board of [
      "english",
      "french",
      "wiegleb",
      "asymmetric",
      "diamond",
      "square",
      "triangle",
    ]) {
      await game.call("load", { board });
      const reached = await game.element.evaluate(({ shadowRoot }) => {
        const found = new Set([shadowRoot.querySelector("[data-hole][tabindex='0']")]);
        for (const hole of found) {
          for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
            hole.focus();
            hole.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            found.add(shadowRoot.activeElement);
          }
        }
        return found.size;
      });
      expect(reached, board).toBe((await game.state()).holes.length);
    }
  });

  await test.step("a goal is won on every board through controls found by role and name", async () => {
    for (const [board, goal] of [
      ["english", "easy"],
      ["french", "medium"],
      ["wiegleb", "classic"],
      ["asymmetric", "hard"],
      ["diamond", "hard"],
      ["square", "hard"],
      ["triangle", "hard"],
    ]) {
      await game.call("load", { board, goal });
      const solution = solutionOf({ board });
      await game.pressJumps(solution.slice(0, -2));
      for (const hole of solution.slice(-2).flatMap((jump) => jump.split("-"))) {
        await page.getByRole("button", { name: new RegExp(`^${hole}, `) }).press("Enter");
      }
      expect(await game.state()).toMatchObject({ status: "won", assisted: false });
    }
  });
});
