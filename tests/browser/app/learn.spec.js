import { readFileSync } from "node:fs";
import { LANGUAGES, visit } from "../support/screens.js";
import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";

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
}

test.use({ reducedMotion: "reduce" });

/** The jumps that solve some of the steps, so that their praise is measured too. */
const SOLUTIONS = {
  "tutorial/2": "d6-d4",
  "tutorial/3": "b5-d5 d4-d6",
  "tutorial/4": "a4-c4",
  "tutorial/5": "a3-c3 d3-b3 g3-g5",
  "tutorial/6": "g3-g5",
  "tutorial/7": "b5-d5 d6-d4",
  "three/1": "d6-d4 b5-d5 d4-d6",
  "three/2": "e2-e4 g3-e3 e4-e2",
  "three/3": "f4-d4 e6-e4 d4-f4",
  "stranded/1": "e5-c5 b5-d5 d6-d4",
  "stranded/2": "d3-b3 a3-c3 d4-b4 c2-c4 b4-d4",
};

/** Goes through the lesson on show. Lists each step's task, and any text that does not fit. */
function walkThrough([count, solutions]) {
  const part = (selector) => document.querySelector(`.lesson ${selector}`);
  const [tasks, cramped] = [[], []];
  const check = () => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const fits = scrollWidth === innerWidth && scrollHeight === innerHeight;
    if (!fits || part("[data-hole]").getBoundingClientRect().width < 44)
      cramped.push(part(".lesson-task").textContent);
  };
  for (let step = 0; step < count; step++) {
    if (step > 0) part(".main").click();
    tasks.push(part(".lesson-task").textContent);
    check();
    const solution = solutions[location.hash.replace("#/learn/", "")];
    for (const hole of solution?.split(/[ -]/) ?? []) part(`[data-hole=${hole}]`).click();
    check();
  }
  return { tasks, cramped };
}

for (const language of LANGUAGES) {
  test.describe(() => {
    test.use({ locale: language });
    test(`in ${language}, every step's text fits a small phone`, async ({ page, host }) => {
      const words = wordsOf(language);
      const steps = Object.keys(words).filter((key) => /^step\.[^.]+$/.test(key));
      await page.goto(`${host.origin}/#/learn`);
      for (const id of new Set(steps.map((key) => /\.(\w+)-/.exec(key)[1]))) {
        const tasks = steps.filter((key) => key.startsWith(`step.${id}-`)).map((key) => words[key]);
        await visit(page, `#/learn/${id}`);
        expect(await page.evaluate(walkThrough, [tasks.length, SOLUTIONS])).toEqual({
          tasks,
          cramped: [],
        });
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

test("a lesson can be done by keyboard, and is spoken", async ({ page, host }) => {
  const lesson = await new Lesson(page).open(`${host.origin}/#/learn/tutorial`);
  await lesson.button(en["do.next"]).press("Enter");
  await expect(lesson.spoken).toContainText("The arrow goes from d6 to d4.");
  for (const key of "ArrowDown ArrowDown Enter ArrowUp ArrowUp Enter".split(" "))
    await page.keyboard.press(key);
  await expect(lesson.spoken).toContainText(en["step.tutorial-first.done"]);
  await expect(lesson.button(en["do.next"])).toBeFocused();
});

test("Back retraces the screens, and a reload keeps the step", async ({ game, page }) => {
  const title = page.getByRole("heading", { level: 1 });
  for (const name of [en.menu, /^Learn$/, en["lesson.six"]])
    await page.getByRole("link", { name }).click();
  const lesson = new Lesson(page);
  await lesson.press("do.skip");
  await lesson.reload();
  await expect(lesson.task).toHaveText(en["step.six-turned"]);
  for (const key of ["place.learn", "place.play", "name"]) {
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
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(en["place.learn"]);
  await expect(page).toHaveURL(/learn$/);
  await page.goForward();
  await expect(lesson.task).toHaveText(en["step.six-shown"]);
});
