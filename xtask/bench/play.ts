/** A whole game by touch on a 360×640 phone at pixel ratio 3, with the CPU throttled 4×. */

import { BERGHOLT, percentile, report, withSite } from "./harness";

interface Probe {
  /** From a finger lifting to the end of the frame that answers it. */
  taps: number[];
  /** From the start of a frame's script until its style, layout and paint are done. */
  frames: number[];
  /** Resolves once no frame is pending. */
  settled(): Promise<void>;
}

declare const probe: Probe;

function installProbe(): void {
  const nextFrame = requestAnimationFrame.bind(window);
  const state = { taps: [] as number[], frames: [] as number[] };
  let tappedAt: number | undefined;
  let lastFrameAt = 0;
  addEventListener("pointerup", ({ timeStamp }) => (tappedAt = timeStamp), true);
  window.requestAnimationFrame = (draw) =>
    nextFrame((time) => {
      const [start, tap] = [performance.now(), tappedAt];
      tappedAt = undefined;
      draw(time);
      // A message posted during a frame is delivered after the browser has painted it.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        lastFrameAt = performance.now();
        state.frames.push(lastFrameAt - start);
        if (tap !== undefined) state.taps.push(lastFrameAt - tap);
      };
      port2.postMessage(null);
    });
  const settled = async (): Promise<void> => {
    do await new Promise(nextFrame);
    while (tappedAt !== undefined || performance.now() - lastFrameAt < 80);
  };
  Object.assign(window, { probe: { ...state, settled } });
}

await withSite(async (open) => {
  const page = await open({}, (it) => it.addInitScript(installProbe));
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => probe.settled().then(() => (probe.frames.length = 0)));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const play = async (jumps: string[]): Promise<void> => {
    for (const hole of jumps.flatMap((jump) => jump.split("-"))) {
      const box = await page.locator(`[data-hole=${hole}]`).boundingBox();
      if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await page.evaluate(() => probe.settled());
    }
  };
  const frameCount = (): Promise<number> => page.evaluate(() => probe.frames.length);

  await play(BERGHOLT.slice(0, 10));
  const beforeIdling = await frameCount();
  await page.waitForTimeout(3000);
  const idleFrames = (await frameCount()) - beforeIdling;
  await play(BERGHOLT.slice(10));

  const { taps, frames } = await page.evaluate(() => ({ taps: probe.taps, frames: probe.frames }));
  report("Tap to painted response, median", percentile(taps, 0.5), "ms");
  report(`Tap to painted response, slowest of ${taps.length}`, percentile(taps, 1), "ms", 50);
  report(
    `Work per frame, 95th percentile of ${frames.length}`,
    percentile(frames, 0.95),
    "ms",
    16.7,
  );
  report("Frames drawn in three idle seconds of a round", idleFrames, "", 0);
});
