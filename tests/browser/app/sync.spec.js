import { expect, test } from "../support/fixtures.js";
import { Game, recordedRounds, setVisible } from "../support/game.js";
import { BERGHOLT, QUICKEST_LOSS } from "../support/lines.js";
import { startLeaderboard } from "../support/programs.js";
import { expectAccessible } from "../support/screens.js";

const button = (page, name) => page.getByRole("button", { name });
const linkBox = (page) => page.getByRole("textbox", { name: "Your link for other devices" });
const results = (page) => expect.poll(async () => (await recordedRounds(page)).length);

async function turnOn(page, address) {
  await page.goto(`${address}/#/sync`);
  await button(page, /^Turn on/).click();
  await expect(page.getByText("Your progress is on the server")).toBeFocused();
  return linkBox(page).inputValue();
}

async function clearScriptStorage(page, address) {
  // A page of the game would store something again as it closes.
  await page.goto(`${address}/healthz`);
  await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
}

function syncCalls(page) {
  const calls = [];
  page.on("request", (it) => it.url().includes("/sync/") && calls.push(it.url().split("/").at(-1)));
  return calls;
}

test("a first win is followed by one question, and a link merges two devices", async ({
  page,
  browser,
  contextOptions,
  leaderboard: { origin },
}) => {
  const calls = syncCalls(page);
  const phone = await new Game(page).open(origin);
  await phone.pressJumps(BERGHOLT);
  await phone.button("Play again").click();
  await expect(phone.message).toContainText("Keep your progress on this site’s server?");
  expect(calls).toEqual(["state"]);
  await phone.button("Yes, keep it").click();
  await expect(page.getByText("Last synced just now.")).toBeVisible();
  await expect(page.getByRole("img", { name: /^QR code/ })).toBeVisible();
  await expectAccessible(page);
  const link = await linkBox(page).inputValue();

  const context = await browser.newContext(contextOptions);
  const laptop = await new Game(await context.newPage()).open(origin);
  await laptop.pressJumps(QUICKEST_LOSS);
  await laptop.button("Play again").click();
  const laptopCalls = syncCalls(laptop.page);
  await laptop.page.goto(link);
  await expect(laptop.page.getByRole("heading", { name: "Link this device?" })).toBeVisible();
  const kept = await laptop.page.evaluate(() =>
    JSON.stringify([location.href, history.state, { ...localStorage }]),
  );
  expect(kept).not.toContain(link.split("/").at(-1));
  expect(laptopCalls.filter((it) => it !== "state")).toEqual([]);
  await button(laptop.page, /^Link/).click();
  await expect(laptop.page.getByText("the progress is merged")).toBeVisible();
  await results(laptop.page).toBe(2);

  await test.step("a round that is played offline goes on at the other device", async () => {
    await laptop.open(`${origin}/#/`);
    await context.setOffline(true);
    await laptop.pressJumps(BERGHOLT.slice(0, 3));
    const sent = laptop.page.waitForResponse((it) => it.request().postData()?.includes("rounds"));
    await context.setOffline(false);
    await sent;
    await phone.open(`${origin}/#/`);
    await setVisible(page, true);
    await expect.poll(() => phone.history()).toEqual(BERGHOLT.slice(0, 3));
    await results(page).toBe(2);
  });

  await test.step("a replaced link stops the other device, which keeps all it has", async () => {
    await page.goto(`${origin}/#/sync`);
    await button(page, /^Replace the link/).click();
    await button(page, "Yes, replace it").click();
    await expect(page.getByText("The link is replaced")).toBeFocused();
    await laptop.page.goto(`${origin}/#/sync`);
    await expect(laptop.page.getByText("Sync has stopped: the link was replaced")).toBeVisible();
    await results(laptop.page).toBe(2);
    await button(laptop.page, "I have a link").click();
    await laptop.page.keyboard.type(link);
    await laptop.page.keyboard.press("Enter");
    await expect(laptop.page.getByText("This site does not know that link")).toBeVisible();
    await laptop.page.getByRole("textbox").fill(await linkBox(page).inputValue());
    await laptop.page.keyboard.press("Enter");
    await expect(laptop.page.getByText("the progress is merged")).toBeFocused();
  });
  await context.close();
});

test("the cookie brings progress back, until the device stops or the copy is deleted", async ({
  page,
  context,
  otherHost,
  leaderboard: { origin },
}) => {
  const game = await new Game(page).open(origin);
  await game.pressJumps(QUICKEST_LOSS);
  const link = await turnOn(page, origin);
  const cookie = { httpOnly: true, sameSite: "Strict", path: "/api/v1/sync" };
  expect(await context.cookies()).toMatchObject([cookie]);
  await clearScriptStorage(page, origin);
  await game.open(origin);
  await results(page).toBe(1);

  await test.step("also under an open page, and after a login page has answered", async () => {
    const login = { contentType: "text/html", body: "<p>Log in" };
    await page.route("**/sync/state", (route) => route.fulfill(login), { times: 1 });
    await page.evaluate(() => localStorage.clear());
    const back = async () => (await setVisible(page, true), (await recordedRounds(page)).length);
    await expect.poll(back).toBe(1);
  });

  await test.step("a page on an allowed origin of the same site gets nothing by it", async () => {
    const other = await context.newPage();
    await other.goto(otherHost.page("/other.html", "<!doctype html>"));
    const ask = (request) =>
      other.evaluate(
        ([url, it]) =>
          fetch(url, it).then(
            (answer) => answer.json(),
            () => "blocked",
          ),
        [`${origin}/api/v1/sync/state`, request],
      );
    const headers = { "peg-sync": "cookie" };
    expect(await ask({ headers })).toEqual({ enabled: true, key: null });
    expect(await ask({ headers, credentials: "include" })).toBe("blocked");
    expect(await ask({ credentials: "include" })).toBe("blocked");
    await other.close();
  });

  await page.goto(`${origin}/#/sync`);
  await button(page, /^Stop on this device/).click();
  await expect(page.getByText("This device no longer syncs")).toBeVisible();
  expect(await context.cookies()).toEqual([]);

  await page.goto(link);
  await button(page, /^Link/).click();
  await expect(page.getByText("the progress is merged")).toBeVisible();
  await context.setOffline(true);
  await button(page, /^Delete the server’s copy/).click();
  await button(page, "Yes, delete it").click();
  await expect(page.getByText("The copy is not deleted yet")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText("The server’s copy is deleted")).toBeVisible();
  expect(await context.cookies()).toEqual([]);
  await results(page).toBe(1);
});

test("a static site syncs by its key, and sends what is left when its page is hidden", async ({
  page,
  context,
  otherHost,
  leaderboard: { origin },
}) => {
  otherHost.page("/config.json", JSON.stringify({ leaderboard: origin }));
  const link = await turnOn(page, otherHost.origin);
  expect(link.startsWith(`${otherHost.origin}/#/sync/`)).toBe(true);
  expect(await context.cookies()).toEqual([]);
  const game = await new Game(page).open(`${otherHost.origin}/#/`);
  await setVisible(page, false);
  await game.pressJumps(BERGHOLT.slice(0, 2));
  // A hidden page sets no timer, so only being hidden can send this.
  const sent = page.waitForResponse((it) => it.request().postData()?.includes(BERGHOLT[1]));
  await setVisible(page, false);
  expect((await sent).ok()).toBe(true);
});

test("a server without sync offers none", async ({ page }, { outputDir }) => {
  const { origin, stop } = await startLeaderboard(outputDir, ["--no-sync"]);
  await page.goto(`${origin}/#/sync/${"7".repeat(32)}`);
  await expect(page.getByText("This site does not sync")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Your progress is kept in this browser.")).toBeVisible();
  await expect(button(page, /^Turn on/)).toHaveCount(0);
  await stop();
});
