/** Retakes the README's screenshot: a round, a hint in the dark theme, a review and a win. */

import type { Page } from "@playwright/test";
import sharp from "sharp";
import { BERGHOLT, withSite } from "../bench/harness";

const [WIDTH, HEIGHT, GAP] = [360, 640, 20];
const SCALE = 1.5;
const SECONDS_A_JUMP = 4;
const SPOILT = `d6-d4 d3-d5 b4-d4 b3-d3 e4-c4 c1-c3 e2-c2 d3-b3 a3-c3 e6-e4 f3-d3 a5-a3 c5-a5 d3-b3
  f5-f3 a3-c3 g3-e3 e4-e2 e1-e3 c3-c5 d5-b5 a5-c5 g5-g3 c6-c4`.split(/\s+/);

const press = (page: Page, selector: string): Promise<void> =>
  page.locator(selector).dispatchEvent("click");

const SCENES: { jumps: string[]; then: string[]; dark?: boolean }[] = [
  { jumps: BERGHOLT.slice(0, 5), then: ["[data-hole=c7]"] },
  { jumps: BERGHOLT.slice(0, 12), then: [".hint", ".hint"], dark: true },
  { jumps: SPOILT, then: [".review"] },
  { jumps: BERGHOLT, then: [], dark: true },
];

await withSite(async (open) => {
  const pictures = [];
  for (const [index, { jumps, then, dark }] of SCENES.entries()) {
    const page = await open(
      { deviceScaleFactor: SCALE, colorScheme: dark ? "dark" : "light" },
      (it) => it.clock.install(),
    );
    for (const jump of jumps) {
      for (const hole of jump.split("-")) await press(page, `[data-hole=${hole}]`);
      await page.clock.fastForward(SECONDS_A_JUMP * 1000);
    }
    for (const selector of then) await press(page, selector);
    await page.waitForTimeout(2000);
    const corners = `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH * SCALE}" height="${HEIGHT * SCALE}"><rect width="100%" height="100%" rx="20"/></svg>`;
    const input = await sharp(await page.screenshot())
      .ensureAlpha()
      .composite([{ input: Buffer.from(corners), blend: "dest-in" }])
      .toBuffer();
    pictures.push({ input, left: index * (WIDTH + GAP) * SCALE, top: 0 });
  }
  const width = (SCENES.length * (WIDTH + GAP) - GAP) * SCALE;
  await sharp({ create: { width, height: HEIGHT * SCALE, channels: 4, background: "#0000" } })
    .composite(pictures)
    .webp({ quality: 88 })
    .toFile("docs/screenshot.webp");
});
