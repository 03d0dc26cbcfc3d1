import { expect, test } from "../support/fixtures.js";
import { Game, offlineCopy } from "../support/game.js";
import { find, linkTo } from "../support/puzzles.js";
import {
  LANGUAGES,
  expectAccessibleInEachTheme,
  messages,
  overflow,
  title,
  visit,
} from "../support/screens.js";

const TODAY = "2026-12-25";

/** Each screen's address, and words that it must show. */
function screens(language) {
  const [t, app, coach] = ["puzzles", "app", "coach"].map((it) => messages(language, it));
  return [
    ["#/boards", app["board.triangle"]],
    ["#/boards/diamond", t["start.key"]],
    ["#/puzzles", t["figure.fireplace"]],
    ["#/chapters/hexagon", t["level.0"]],
    ["#/puzzles/cross", t["par.move"]],
    ["#/fewest", t["par.move"]],
    ["#/daily", t["daily.result.about"]],
    ["#/train", messages(language, "train")["aim.finish"]],
    ["#/you", messages(language, "train").streak],
    ["#/play", t["editor.about"]],
    ["#/editor", t["editor.target"]],
    ["#/solve", t["solve.tip"]],
    ["#/boards/triangle/problems", t["problems.about"]],
    ["#/share", t["share.text.about"]],
    [linkTo({ round: { setup: {}, jumps: ["d2-d4"] } }), coach["review.flawless"]],
    ["#/learn/bergholt", messages(language, "learn")["step.bergholt-game"]],
    ["#/learn/nonsense", messages(language, "learn")["course.unknown"]],
    ["#/s/1broken", app["error.damagedLink"]],
  ];
}

/** Leaves something on every screen: a jump to share, and a daily result. */
async function playALittle(game) {
  await game.pressJumps(["d2-d4"]);
  await visit(game.page, `#/daily/${TODAY}`);
  await game.pressJumps(find("daily", TODAY).solution);
}

test.beforeEach(({ page }) => page.clock.setFixedTime(`${TODAY}T12:00`));

test.describe(() => {
  test.use({ serviceWorkers: "allow", viewport: { width: 320, height: 568 } });

  test("every screen works offline, and fits a narrow phone in each language", async ({
    page,
    host,
  }) => {
    const game = await new Game(page).open(host.origin);
    await offlineCopy(page);
    await host.stop();
    await game.open(
      `${host.origin}/?fresh${linkTo({ round: { setup: { empty: "c1" }, jumps: [] } })}`,
    );
    await expect(title(page), "a link opens in a fresh page").toHaveText("Custom puzzle");
    await visit(page, "#/");
    await playALittle(game);
    for (const language of LANGUAGES) {
      await visit(page, "#/settings");
      await page.getByRole("combobox").selectOption(language);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      for (const [hash, words] of screens(language)) {
        await visit(page, hash);
        await expect(page.locator("#screen").getByText(words).first()).toBeVisible();
        await expect(title(page)).toBeFocused();
        expect((await overflow(page)).across, hash).toBe(0);
      }
    }
  });
});

test("no screen has an accessibility fault in any theme, or scrolls sideways at 200%", async ({
  page,
  game,
}) => {
  const setTextSize = (size) =>
    page.evaluate((it) => (document.documentElement.style.fontSize = it), size);
  await playALittle(game);
  for (const [hash, words] of screens("en")) {
    await visit(page, hash);
    await expect(page.locator("#screen").getByText(words).first()).toBeVisible();
    await expectAccessibleInEachTheme(page, ["dark"]);
    await setTextSize("200%");
    expect((await overflow(page)).across, hash).toBe(0);
    await setTextSize("");
  }
  await visit(page, "#/learn/stranded/2");
  const lesson = new Game(page, page.locator(".lesson"));
  await lesson.tapJumps(["d4-d2"]);
  await expect(lesson.button("Try again")).toBeVisible();
  await expectAccessibleInEachTheme(page, ["dark"]);
  await lesson.button("Try again").tap();
  await lesson.tapJumps("d3-b3 a3-c3 d4-b4 c2-c4 b4-d4".split(" "));
  await expect(page.locator("[data-tone=good]")).toBeVisible();
  await expectAccessibleInEachTheme(page, ["dark"]);
});
