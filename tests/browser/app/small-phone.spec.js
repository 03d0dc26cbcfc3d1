import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { GAMES } from "../support/known.js";
import { LANGUAGES, messages, overflow, title, visit } from "../support/screens.js";

test.use({ viewport: { width: 360, height: 512 } });

const holeSize = async (game) => (await game.hole("d4").boundingBox()).width;

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)" });
    const words = messages(locale, "app");

    test("Play shows its choices, the coach and the places without scrolling", async ({
      page,
      host,
    }) => {
      await page.goto(`${host.origin}/#/play`);
      await expect(page.getByText(words["install.ios"])).toBeVisible();
      await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
      for (const part of [
        page.getByRole("navigation"),
        page.getByRole("switch"),
        page.locator(".collections"),
        page.getByRole("button", { name: words.install }),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
      expect((await overflow(page)).across).toBe(0);
    });
  });
}

test("a review's holes are no smaller than the round's, and the header's buttons stay", async ({
  game,
  page,
}) => {
  const inPlay = await holeSize(game);
  await game.pressJumps(GAMES[0].jumps);
  await visit(page, "#/scores");
  await page.locator("ol a").tap();
  const lesson = game.element.getByRole("link", { name: "Learn to win" });
  await expect(lesson).toHaveCSS("text-decoration-line", "none");
  expect(await holeSize(game)).toBeGreaterThanOrEqual(Math.max(inPlay, 38));
  await game.button("Details").tap();
  expect(await holeSize(game)).toBeGreaterThanOrEqual(Math.max(inPlay, 38));
  await game.element.locator(".moves [aria-current]").tap();
  await page.getByRole("button", { name: "Back", exact: true }).tap();
  await expect(title(page)).toHaveText("You");
  await expect(title(page)).toHaveCSS("opacity", "1");
});

test("a notice covers nothing, upright or on its side", async ({ page, host }) => {
  await page.addInitScript(() => (localStorage["peg-solitaire:v2:settings"] = "{"));
  await new Game(page).open(host.origin);
  const toast = page.locator(".toast");
  await expect(toast).toContainText("damaged");
  for (const [width, height] of [
    [360, 512],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const notice = await toast.boundingBox();
    for (const part of ["header", "main"])
      expect((await page.locator(part).boundingBox()).y).toBeGreaterThanOrEqual(
        notice.y + notice.height,
      );
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  }
});

test("what came of an import is in view", async ({ page, host }) => {
  await page.goto(`${host.origin}/#/settings`);
  const file = { name: "a.json", mimeType: "application/json", buffer: Buffer.from("[]") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText("Nothing was changed")).toBeInViewport({ ratio: 0.9 });
});
