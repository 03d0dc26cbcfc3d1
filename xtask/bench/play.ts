/** A whole game by touch on a 360×640 phone at pixel ratio 3, with the CPU throttled 4×. */

import type { Browser, Page } from "@playwright/test";
import { BERGHOLT, percentile, report, withSite } from "./harness";

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur?: number;
}

/** Long enough for each tap's animation to finish. */
const PAUSE_MS = [250, 800];
/** How long a finger rests on the glass. */
const PRESS_MS = 70;
const IDLE_MS = 3000;
/** More than the records keep whole. */
const PAST_ROUNDS = 300;

const end = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

/** Fills the records with seeded games under each goal, and opens the app anew. */
async function playPastRounds(page: Page): Promise<void> {
  await page.locator("peg-solitaire").evaluate((element, rounds) => {
    const game = element as HTMLElementTagNameMap["peg-solitaire"];
    let seed = 1;
    for (let round = 0; round < rounds; round++) {
      game.load({ goal: (["easy", "medium", "hard", "classic"] as const)[round % 4] });
      for (let { legal } = game.state; legal.length > 0; { legal } = game.state) {
        seed = (seed * 48271) % 2147483647;
        for (const hole of legal[seed % legal.length]?.split("-") ?? [])
          game.shadowRoot?.querySelector<HTMLElement>(`[data-hole=${hole}]`)?.click();
      }
    }
    game.restart();
  }, PAST_ROUNDS);
  await page.reload();
  await page.getByRole("link").first().waitFor();
}

async function measure(page: Page, browser: Browser): Promise<void> {
  await page.evaluate(() => {
    addEventListener(
      "pointerup",
      ({ timeStamp }) => performance.mark("lifted", { startTime: timeStamp }),
      true,
    );
    addEventListener("pointerup", () => performance.mark("handled"));
  });
  const spots = new Map<string, [number, number]>();
  for (const hole of new Set(BERGHOLT.flatMap((jump) => jump.split("-")))) {
    const box = await page.locator(`[data-hole=${hole}]`).boundingBox();
    if (box) spots.set(hole, [box.x + box.width / 2, box.y + box.height / 2]);
  }
  const session = await page.context().newCDPSession(page);
  const play = async (jumps: string[]): Promise<void> => {
    for (const [index, hole] of jumps.flatMap((jump) => jump.split("-")).entries()) {
      const [x, y] = spots.get(hole) ?? [0, 0];
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
      });
      await page.waitForTimeout(PRESS_MS);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(PAUSE_MS[index % 2] ?? 0);
    }
  };

  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"],
  });
  await page.waitForTimeout(IDLE_MS / 3);
  await play(BERGHOLT.slice(0, 10));
  await page.evaluate(() => performance.mark("idle"));
  await page.waitForTimeout(IDLE_MS);
  await play(BERGHOLT.slice(10));
  await page.waitForTimeout(IDLE_MS / 3);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  if (!(await page.locator("[data-ending=perfect]").isVisible()))
    throw new Error("The game was not played to its end.");

  const thread = traceEvents.find(({ name }) => name === "lifted")?.tid;
  const all = (name: string): TraceEvent[] =>
    traceEvents.filter((it) => it.name === name && it.tid === thread).sort((a, b) => a.ts - b.ts);
  // A frame's task holds its script, style, layout, paint and the canvas's rastering.
  const draws = all("FireAnimationFrame");
  const frames = all("RunTask").filter((task) =>
    draws.some(({ ts }) => ts >= task.ts && ts < end(task)),
  );
  const handled = all("handled");
  const taps = all("lifted").map(({ ts }, index) => {
    const answer = frames.find((frame) => end(frame) > (handled[index]?.ts ?? Infinity));
    return answer ? (end(answer) - ts) / 1000 : Infinity;
  });
  const idleFrom = all("idle")[0]?.ts ?? -Infinity;
  const idle = frames.filter(({ ts }) => ts > idleFrom && ts < idleFrom + IDLE_MS * 1000);

  report("Tap to painted response, median", percentile(taps, 0.5), "ms");
  report(`Tap to painted response, slowest of ${taps.length}`, percentile(taps, 1), "ms", 50);
  report("Tap to painted response, the round's last", taps.at(-1) ?? NaN, "ms");
  report(
    `Work per frame, 95th percentile of ${frames.length}`,
    percentile(
      frames.map(({ dur = 0 }) => dur / 1000),
      0.95,
    ),
    "ms",
    16.7,
  );
  report("Frames drawn in three idle seconds of a round", idleFrom > 0 ? idle.length : NaN, "", 0);
  await page.close();
}

await withSite(async (open, browser) => {
  console.log("A first visit");
  await measure(await open(), browser);
  console.log(`After ${PAST_ROUNDS} rounds`);
  const page = await open();
  await playPastRounds(page);
  await measure(page, browser);
});
