import { expect, test } from "../support/fixtures.js";
import { Game, recordedRounds } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1";

test.use({ userAgent: IPHONE, viewport: { width: 360, height: 512 } });

test("an iPhone is offered to install, and its progress reaches the installed copy", async ({
  page,
  context,
  host,
  otherHost,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"], { origin: host.origin });
  await page.addInitScript(() => void (navigator.storage.persist = async () => false));
  const game = await new Game(page).open(host.origin);
  await expect(game.button("Tutorial")).toBeVisible();
  const board = () => game.element.locator("[part=board]").boundingBox();
  const before = await board();
  await game.pressJumps(BERGHOLT);
  await game.button("Play again").tap();
  await expect(game.message).toContainText("This browser may clear your progress.");
  expect(await board(), "the offer takes no room from the board").toEqual(before);
  await game.button("Install").tap();
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await page.getByRole("button", { name: "Copy progress" }).tap();
  await expect(page.getByText("Your progress is copied.")).toBeInViewport();

  // Another origin has storage of its own, as the installed copy has. It may not read the clipboard.
  await page.addInitScript(() => {
    const matches = matchMedia;
    window.matchMedia = (query) => matches(query.includes("standalone") ? "all" : query);
    navigator.clipboard.readText = () => Promise.reject(new Error("Denied"));
  });
  await game.open(otherHost.origin);
  await expect(game.message).toContainText("Played before?");
  await game.button("Paste progress").tap();
  await expect(page.getByRole("heading", { name: "Move to another device" })).toBeVisible();
  await page.getByRole("button", { name: "Paste progress" }).tap();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByText("Imported, with 1 new round.")).toBeInViewport();
  await expect(page.getByRole("button", { name: "Paste progress" })).toBeFocused();
  expect(await recordedRounds(page)).toHaveLength(1);
});
