import { readFileSync } from "node:fs";
import { expectAccessible, visit } from "../support/screens.js";
import { expect, test } from "../support/fixtures.js";
import { Game, recordedRounds } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";

const LOCALES = { en: "en-GB", th: "th-TH", nb: "nn-NO" };

const wordsOf = (language) =>
  Object.assign(
    ...["app", "screens", "element", "learn"].map((name) =>
      JSON.parse(readFileSync(`www/locales/${language}/${name}.json`, "utf8")),
    ),
  );
const en = wordsOf("en");

class Lesson extends Game {
  constructor(page, words = en) {
    super(page, page.locator(".lesson"));
    this.words = words;
    this.task = page.locator(".lesson-task");
    this.remark = page.locator(".lesson-remark");
  }

  press(key) {
    return this.button(this.words[key]).click();
  }

  play(jumps) {
    return this.tapJumps(jumps.split(" "));
  }

  /** Plays the step on show, and sees it praised. */
  async solve(id, jumps) {
    await expect(this.task).toHaveText(this.words[`step.${id}`]);
    await this.play(jumps);
    await expect(this.remark).toHaveText(this.words[`step.${id}.done`]);
    await this.expectToFit();
  }

  async expectToFit() {
    const { width, height } = this.page.viewportSize();
    const page = this.page.locator("html");
    expect(await page.evaluate((it) => [it.scrollWidth, it.scrollHeight])).toEqual([width, height]);
    const [left, right] = [await this.centre("c4"), await this.centre("d4")];
    expect(right.x - left.x).toBeGreaterThanOrEqual(44);
  }
}

test.use({ reducedMotion: "reduce" });

for (const [language, locale] of Object.entries(LOCALES)) {
  test.describe(language, () => {
    test.use({ locale });
    const words = wordsOf(language);

    test("a newcomer plays the tutorial and the first lesson", async ({ game, page }) => {
      await page.getByRole("button", { name: words["tutorial.start"] }).click();
      const lesson = await new Lesson(page, words).ready();
      await expect(lesson.task).toHaveText(words["step.tutorial-board"]);
      for (const [id, jumps] of [
        ["first", "d6-d4"],
        ["turns", "b5-d5 d4-d6"],
        ["straight", "a4-c4"],
        ["middle", "a3-c3 d3-b3 g3-g5"],
        ["lost", "g3-g5"],
        ["steer", "b5-d5 d6-d4"],
      ]) {
        await lesson.press("do.next");
        await lesson.solve(`tutorial-${id}`, jumps);
      }
      await lesson.press("do.next");
      await lesson.press("do.forward");
      await expect(lesson.hole("d5")).toHaveAccessibleName(new RegExp(words["hole.empty"]));
      await lesson.press("do.play");
      await game.ready();

      await visit(page, "#/learn");
      await page.getByRole("link", { name: words["course.upNext"] }).click();
      await lesson.solve("three-shown", "d6-d4 b5-d5 d4-d6");
      await lesson.press("do.next");
      await lesson.solve("three-turned", "e2-e4 g3-e3 e4-e2");
      await lesson.press("do.next");
      await lesson.solve("three-opening", "f4-d4 e6-e4 d4-f4");

      await lesson.press("do.nextLesson");
      await page.goBack();
      await page.reload();
      await expect(page.getByRole("link", { name: words["course.finished"] })).toHaveCount(2);
      await page.getByRole("link", { name: words["menu.resume"] }).click();
      await game.ready();
      await expect(page.getByText(words["tutorial.offer"])).toBeHidden();
    });

    test("every step's text fits a small phone", async ({ page, host }) => {
      const lesson = new Lesson(page, words);
      for (const id of [
        "three",
        "six",
        "ell",
        "arm",
        "stranded",
        "worker",
        "ending",
        "guided",
        "memory",
        "bergholt",
      ]) {
        await page.goto(`${host.origin}/#/learn/${id}`);
        for (const key of Object.keys(words).filter((it) => it.match(`^step.${id}-[^.]+$`))) {
          await expect(lesson.task).toHaveText(words[key]);
          await lesson.expectToFit();
          await page.locator(".lesson .main").dispatchEvent("click");
        }
      }
    });
  });
}

test("the offer stays off other screens, and ends with the first jump", async ({ game, page }) => {
  const offer = page.getByText(en["tutorial.offer"]);
  await expect(offer).toBeVisible();
  await page.getByRole("link", { name: en.menu }).click();
  await expect(offer).toBeHidden();
  await page.goBack();
  await expect(offer).toBeVisible();
  await game.tapJumps(["d2-d4"]);
  await expect(offer).toBeHidden();
  await game.reload();
  await expect(page.getByRole("link", { name: en.menu })).toBeVisible();
  await expect(offer).toBeHidden();
});

test("a wrong jump gets its reason and a retry", async ({ page, host }) => {
  const lesson = await new Lesson(page).open(`${host.origin}/#/learn/stranded`);
  await lesson.play("d6-d4");
  await expect(lesson.remark).toContainText("No jump is left, and 3 pegs");
  await lesson.press("do.retry");
  await lesson.play("b5-c4");
  await expect(lesson.remark).toHaveText(en["refusal.notInLine"]);
  await lesson.press("tool.hint");
  await expect(lesson.spoken).toContainText("The arrow goes from e5 to c5.");
  await lesson.solve("stranded-near", "e5-c5 b5-d5 d6-d4");
});

test("a lesson can be done by keyboard, and is spoken", async ({ page, host }) => {
  const lesson = await new Lesson(page).open(`${host.origin}/#/learn/tutorial`);
  await lesson.button(en["do.next"]).press("Enter");
  await expect(lesson.spoken).toContainText("The arrow goes from d6 to d4.");
  for (const key of "ArrowDown ArrowDown Enter ArrowUp ArrowUp Enter".split(" "))
    await page.keyboard.press(key);
  await expect(lesson.spoken).toContainText(en["step.tutorial-first.done"]);
  await expect(lesson.button(en["do.next"])).toBeFocused();
});

test("any perfect game passes from memory, which leads to a game on Hard", async ({
  game,
  page,
}) => {
  await game.tapJumps(["d2-d4", "f3-d3"]);
  await page.evaluate(() => (location.hash = "#/learn/memory/2"));
  const lesson = await new Lesson(page).ready();
  await lesson.tapJumps(BERGHOLT.slice(0, 10));
  await expect(lesson.remark).toHaveText(en.offPlan);
  await lesson.solve("memory-alone", BERGHOLT.slice(10).join(" "));
  const main = () => page.locator("#play peg-solitaire").evaluate((it) => it.state);
  expect(await main()).toMatchObject({ history: ["d2-d4", "f3-d3"], assisted: false });
  await lesson.press("do.play");
  await game.ready();
  expect(await game.state()).toMatchObject({ board: "english", goal: "hard", history: [] });
  expect(await recordedRounds(page)).toEqual([]);
});

test("Bergholt's solution plays through, and steps back", async ({ page, host }) => {
  await page.clock.install();
  const lesson = await new Lesson(page).open(`${host.origin}/#/learn/bergholt`);
  await lesson.press("do.run");
  await page.clock.runFor(30_000);
  await expect(lesson.remark).toHaveText(en["step.bergholt-game.done"]);
  await lesson.press("do.backward");
  await expect(lesson.remark).toHaveText("Jump 30 of 31 · move 17 of 18");
});

test("Back retraces the screens, and a reload keeps the step", async ({ game, page }) => {
  const title = page.getByRole("heading", { level: 1 });
  for (const key of ["menu", "menu.lessons", "lesson.six"])
    await page.getByRole("link", { name: en[key] }).click();
  const lesson = new Lesson(page);
  await lesson.press("do.skip");
  await lesson.reload();
  await expect(lesson.task).toHaveText(en["step.six-turned"]);
  for (const key of ["menu.lessons", "menu", "name"]) {
    await page.goBack();
    await expect(title).toHaveText(en[key]);
  }
  await game.ready();
});

test("Back while the next lesson loads leads to the list, and Forward to that lesson", async ({
  page,
  host,
}) => {
  await page.goto(`${host.origin}/#/learn`);
  await page.getByRole("link", { name: en["lesson.three"] }).click();
  const lesson = await new Lesson(page).ready();
  for (let step = 1; step < 3; step++) await lesson.button(en["do.skip"]).dispatchEvent("click");
  const address = await lesson
    .button(en["do.skip"])
    .evaluate((skip) => (skip.click(), history.back(), location.hash));
  expect(address, "nothing is left to write while Back is under way").toBe("#/learn/six/1");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(en["menu.lessons"]);
  await expect(page).toHaveURL(/learn$/);
  await page.goForward();
  await expect(lesson.task).toHaveText(en["step.six-shown"]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the screens have no axe violation in the ${colorScheme} theme`, async ({ page, host }) => {
    await page.emulateMedia({ colorScheme });
    const lesson = await new Lesson(page).open(`${host.origin}/#/learn/stranded/2`);
    await lesson.play("d4-d2");
    await expect(lesson.button(en["do.retry"])).toBeVisible();
    await expectAccessible(page);
    await lesson.press("do.retry");
    await lesson.solve("stranded-far", "d3-b3 a3-c3 d4-b4 c2-c4 b4-d4");
    await expectAccessible(page);
    for (const [id, key] of [
      ["bergholt", "step.bergholt-game"],
      ["nonsense", "course.unknown"],
    ]) {
      await page.goto(`${host.origin}/#/learn/${id}`);
      await expect(page.getByText(en[key])).toBeVisible();
      await expectAccessible(page);
    }
  });
}
