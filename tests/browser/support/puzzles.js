import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { find as wasmFind, initSync } from "../../../www/generated/catalog.js";

initSync({ module: readFileSync("www/generated/catalog.wasm") });

/** Asks the built catalog, for a solution to play or a link to open. */
export const find = (name, argument) =>
  JSON.parse(wasmFind(JSON.stringify({ [name]: argument })))[name];

export const solutionOf = (setup) => find("solution", { setup, tag: null });

export const linkTo = (link) => `#/s/${find("writeLink", link)}`;

export const messages = (language, name = "puzzles") =>
  JSON.parse(readFileSync(`www/locales/${language}/${name}.json`, "utf8"));

/** Moves to another screen without loading the page again, and waits until it is shown. */
export async function visit(page, hash) {
  const before = await page.locator("header a").elementHandle();
  await page.evaluate((it) => (location.hash = it), hash);
  await page.waitForFunction((it) => !it.isConnected, before);
}

export const title = (page) => page.getByRole("heading", { level: 1 });

export const pickerHole = (page, name) => page.locator(`.hole-picker [data-hole=${name}]`);

export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: Math.max(scrollHeight - innerHeight, 0) };
  });

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page) {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
