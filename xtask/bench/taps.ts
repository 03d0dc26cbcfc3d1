/** Taps out Bergholt's solution with the CPU throttled 4×, and reads the times from the trace. */

import type { Browser, Page } from "@playwright/test";
import { BERGHOLT } from "./harness";

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur?: number;
}

/** The middle of each hole on the screen. */
export type Spots = Map<string, [number, number]>;

export interface Timings {
  tapsMs: number[];
  framesMs: number[];
  idleFrames: number;
}

/** Long enough for each tap's animation to finish. */
const PAUSE_MS = [250, 800];
/** How long a finger rests on the glass. */
const PRESS_MS = 70;
const IDLE_MS = 3000;

const end = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

export async function findHoles(page: Page): Promise<Spots> {
  const spots: Spots = new Map();
  for (const hole of new Set(BERGHOLT.flatMap((jump) => jump.split("-")))) {
    const box = await page.locator(`[data-hole=${hole}]`).boundingBox();
    if (box) spots.set(hole, [box.x + box.width / 2, box.y + box.height / 2]);
  }
  return spots;
}

export async function timeTaps(page: Page, browser: Browser, spots: Spots): Promise<Timings> {
  await page.evaluate(() => {
    addEventListener(
      "pointerup",
      ({ timeStamp }) => performance.mark("lifted", { startTime: timeStamp }),
      true,
    );
    addEventListener("pointerup", () => performance.mark("handled"));
  });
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
  const trace = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  return readTimings(trace.traceEvents);
}

function readTimings(events: TraceEvent[]): Timings {
  const thread = events.find(({ name }) => name === "lifted")?.tid;
  const all = (name: string): TraceEvent[] =>
    events.filter((it) => it.name === name && it.tid === thread).sort((a, b) => a.ts - b.ts);
  // A frame's task holds its script, style, layout, paint and the canvas's rastering.
  const draws = all("FireAnimationFrame");
  const frames = all("RunTask").filter((task) =>
    draws.some(({ ts }) => ts >= task.ts && ts < end(task)),
  );
  const handled = all("handled");
  const tapsMs = all("lifted").map(({ ts }, index) => {
    const answer = frames.find((frame) => end(frame) > (handled[index]?.ts ?? Infinity));
    return answer ? (end(answer) - ts) / 1000 : Infinity;
  });
  const idleFrom = all("idle")[0]?.ts ?? -Infinity;
  const idle = frames.filter(({ ts }) => ts > idleFrom && ts < idleFrom + IDLE_MS * 1000);
  return {
    tapsMs,
    framesMs: frames.map(({ dur = 0 }) => dur / 1000),
    idleFrames: idleFrom > 0 ? idle.length : NaN,
  };
}
