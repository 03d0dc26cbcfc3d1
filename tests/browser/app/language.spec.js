import { expect, test } from "../support/fixtures.js";
import { Game, offlineCopy } from "../support/game.js";
import { messages, title, visit } from "../support/screens.js";

test("the browser's first language that the game has is the only one loaded", async ({
  page,
  host,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["xx-XX", "nn-NO", "en"] }),
  );
  const game = await new Game(page).open(host.origin);
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await expect(title(page)).toHaveText(messages("nb", "app").name);
  await expect(game.button(messages("nb", "element")["tool.undo"])).toBeVisible();
  const loaded = host.requests.flatMap((path) => /assets\/(\w\w)-.*json/.exec(path)?.[1] ?? []);
  expect(new Set(loaded)).toEqual(new Set(["nb"]));
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("the switcher works offline, is remembered, and keeps the round and the focus", async ({
    game,
    page,
    host,
  }) => {
    await offlineCopy(page);
    await host.stop();
    await game.pressJumps(["d2-d4"]);
    await visit(page, "#/settings");
    await page.getByRole("combobox", { name: "Language" }).focus();
    await page.getByRole("combobox", { name: "Language" }).selectOption("ไทย");
    await expect(title(page)).toHaveText("การตั้งค่า");
    await expect(page.getByRole("combobox", { name: "ภาษา" })).toBeFocused();
    await game.open(host.origin);
    await expect(page.locator("html")).toHaveAttribute("lang", "th");
    await expect(game.hole("d4")).toHaveAccessibleName(/^d4, หมุด/);
    await expect(game.call("play", "d4-d5")).rejects.toThrow(/ผิดกติกา/);
  });
});

test("a review that was left open does not stay in the old language", async ({ game, page }) => {
  await game.pressJumps(["b4-d4", "e4-c4", "d2-d4", "d5-d3", "d7-d5", "g4-e4"]);
  await game.button("Review").tap();
  await expect(game.button("Details")).toBeVisible();
  await visit(page, "#/settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await visit(page, "#/");
  await expect(game.hole("c1")).toHaveAccessibleName(/^c1, Stein/);
});

test.describe(() => {
  test.use({ locale: "th-TH" });
  test("a lost connection is named in Thai", async ({ page, host }) => {
    await page.route("**/game*.wasm", (route) => route.abort());
    await page.goto(host.origin);
    await expect(page.getByRole("alert")).toContainText("โหลดเกมไม่สำเร็จ (ไม่มีการเชื่อมต่อ)");
  });
});
