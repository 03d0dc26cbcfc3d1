import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const AXE = "node_modules/axe-core/axe.min.js";

/** Runs axe-core's default rules, and WCAG 2.2's rule on target size, over the page, or `only` some. */
export async function expectAccessible(page, only) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE, "utf8"));
  const violations = await page.evaluate(async (runOnly) => {
    // Describing every node that passes would take longer than the rules do.
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(runOnly ? { ...options, runOnly } : options);
    return violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
  }, only);
  expect(violations).toEqual([]);
}

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
/** Each theme, and the rules that it can break. Forced colours also add borders. */
const THEMES = {
  dark: [{ colorScheme: "dark" }, COLOUR_RULES],
  forced: [{ forcedColors: "active" }, [...COLOUR_RULES, "target-size"]],
};

export async function expectAccessibleInEachTheme(page, themes = Object.keys(THEMES)) {
  await expectAccessible(page);
  for (const [media, rules] of themes.map((it) => THEMES[it])) {
    await page.emulateMedia(media);
    await expectAccessible(page, rules);
    await page.emulateMedia({ colorScheme: "light", forcedColors: "none" });
  }
}

/** Each language is a folder. English comes first, as in the build. */
export const LANGUAGES = [
  ...new Set(["en", ...readdirSync("www/locales").filter((it) => !it.includes("."))]),
];

export const messages = (language, name) => ({
  ...JSON.parse(readFileSync(`www/locales/${language}/${name}.json`, "utf8")),
  ...(name === "app" && messages(language, "screens")),
});

/** Does something that shows another screen, and waits for it. Each has a new link in the header. */
export async function toNextScreen(page, act) {
  const before = await page.locator("header a.round").elementHandle();
  await act();
  await page.waitForFunction((it) => !it.isConnected, before);
}

/** Moves to another screen without loading the page again, and waits until it is shown. */
export async function visit(page, hash) {
  await toNextScreen(page, () => page.evaluate((it) => (location.hash = it), hash));
}

export const title = (page) => page.getByRole("heading", { level: 1 });

export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: Math.max(scrollHeight - innerHeight, 0) };
  });
