let latest = 0;

/** Taps that carry their own times, 200 ms apart, however slowly the test runs. */
export async function finger(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  // Long after whatever was tapped before.
  let timestamp = (latest = Math.max(latest + 5, Date.now() / 1000 + 1));
  return async () => {
    timestamp += 0.2;
    for (const type of ["mousePressed", "mouseReleased"]) {
      const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
      await session.send("Input.dispatchMouseEvent", { type, timestamp, ...at });
    }
  };
}
