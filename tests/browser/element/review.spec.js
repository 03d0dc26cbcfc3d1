import { expect, test } from "../support/fixtures.js";
import { stored } from "../support/game.js";
import { GAMES } from "../support/known.js";

/** The twentieth jump takes best from 4 to 7, which loses Easy. */
const SPOILT = GAMES[0].jumps;

const moves = (game) => game.element.getByRole("list", { name: "Jumps" });
const labels = (game) => game.element.locator(".coordinates span");

async function review(game) {
  await game.pressJumps(SPOILT);
  await game.button("Review").click();
  await expect(game.button("See a better jump")).toBeEnabled();
}

test("review() gives each mistake its reason, its keeping jumps and its ending", async ({
  game,
}) => {
  await game.call("load", { pegs: ["c4", "d4", "f4"] });
  await game.call("play", "d4-b4");
  const reason = { kind: "stranded", pegs: ["b4", "f4"] };
  expect(await game.call("review")).toEqual({
    best: [1, 2],
    exact: true,
    mistakes: [
      { index: 0, played: "d4-b4", better: "c4-e4", reason, keeping: ["c4-e4"], ending: [] },
    ],
    doubts: [],
    lost: null,
  });
});

test("the move list marks mistakes, works by keyboard, and stands beside a wide board", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await review(game);
  await expect(moves(game).getByRole("button", { name: /mistake|lost the game/ })).toHaveCount(5);
  const list = await moves(game).boundingBox();
  expect(list.x + list.width).toBeLessThan((await game.hole("a4").boundingBox()).x);
  await moves(game).getByRole("button", { name: "13 c5-a5" }).click();
  await expect(game.message).toContainText("Jump 13, c5-a5");
  await page.keyboard.press("ArrowDown");
  await expect(game.spoken).toContainText("Jump 14");
  await expect(moves(game).locator("[aria-current]")).toBeFocused();
});

test("trying jumps stores nothing and fires nothing, and a lesson leads back", async ({
  game,
  page,
}) => {
  await review(game);
  expect((await game.hole("d4").boundingBox()).width).toBeGreaterThanOrEqual(44);
  const [saved, events] = [await stored(page), await game.watchEvents()];
  await game.button("See a better jump").tap();
  const [, from, to] = /(..)-(..) was better/.exec(await game.message.textContent());
  await game.tap(from);
  await expect(game.hole(to)).toHaveAccessibleName(/best finish 4 pegs/);
  await game.tap(to);
  await expect(game.message).toContainText("You can still finish with 4 pegs");
  await game.button("Back to review").click();
  expect([await stored(page), await events("peg-jump")]).toEqual([saved, []]);
  expect(await game.state()).toMatchObject({ history: SPOILT, assisted: false });

  await game.button("See a better jump").click();
  await game.message.getByRole("link", { name: "Lesson" }).click();
  await expect(page).toHaveURL(/#\/learn\/stranded/);
  await expect(page.locator("#screen [data-hole=d4]")).toBeVisible();
  await page.goBack();
  await expect(game.message).toContainText(`${from}-${to} was better`);
});

test("a phone opens on one reason and two actions, and has the details one tap away", async ({
  game,
  page,
}) => {
  await review(game);
  const tools = game.element.locator("[part~=button]:visible");
  const first = ["See a better jump", "Try again from here", "Details", "Learn to win", "Close"];
  await expect(tools).toHaveText(first);
  const details = ["summary", "chart", "moves"].map((it) => game.element.locator(`[part=${it}]`));
  for (const part of details) await expect(part).toBeHidden();
  await game.button("Details").tap();
  await expect(game.button("Details")).toHaveAttribute("aria-expanded", "true");
  for (const part of details) await expect(part).toBeVisible();
  await game.button("Details").tap();
  await game.element.getByRole("link", { name: "Learn to win" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn");
});

test("nothing lies over a review's holes or buttons, on any phone on its side", async ({
  game,
  page,
}) => {
  await review(game);
  const covered = () =>
    game.element.evaluate((element) =>
      [...element.shadowRoot.querySelectorAll("[data-hole], .tool")]
        .filter((control) => {
          const { left, top, right, bottom, width } = control.getBoundingClientRect();
          const corners = [left + 2, right - 2].flatMap((x) =>
            [top + 2, bottom - 2].map((y) => [x, y]),
          );
          return width > 0 && corners.some((at) => document.elementFromPoint(...at) !== element);
        })
        .map((control) => control.dataset.hole ?? control.textContent),
    );
  for (const [width, height] of [
    [568, 320],
    [640, 360],
    [740, 360],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const withDetails of [false, true]) {
      await expect.poll(covered, `${width} px, details ${withDetails}`).toEqual([]);
      await game.button("Details").click();
    }
  }
});

test("coordinates show by attribute or when a hole is named, and cost no room", async ({
  game,
}) => {
  const box = await game.hole("d4").boundingBox();
  await expect(labels(game)).toHaveCount(0);
  await game.element.evaluate((it) => it.toggleAttribute("coordinates"));
  await expect(labels(game)).toHaveText([..."cdeabfg1234567"]);
  expect(await game.hole("d4").boundingBox()).toEqual(box);
  const letter = await labels(game).getByText("d").boundingBox();
  expect(letter.x + letter.width / 2).toBeCloseTo(box.x + box.width / 2, 0);
  expect(box.width).toBeGreaterThanOrEqual(44);
  await game.element.evaluate((it) => it.toggleAttribute("coordinates"));
  await expect(labels(game)).toHaveCount(0);
  await game.button("Hint").tap();
  await expect(labels(game)).toHaveCount(14);
});
