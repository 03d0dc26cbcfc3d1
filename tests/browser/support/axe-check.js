import { expect } from "@playwright/test";
import axe from "axe-core";

/** Runs axe-core's default rules, and WCAG 2.2's rule on target size, over the page. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
}
