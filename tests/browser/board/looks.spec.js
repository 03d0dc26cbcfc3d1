import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { visit } from "../support/screens.js";

/** The canvas's colour at the middle of a hole, or `aside` pitches to the right of it and as far down. */
const colourAt = (game, hole, aside = 0) =>
  game.hole(hole).evaluate((button, share) => {
    const canvas = button.getRootNode().querySelector("canvas");
    const [frame, box] = [canvas.getBoundingClientRect(), button.getBoundingClientRect()];
    const at = (axis) =>
      ((box[axis] + box.width * share - frame[axis]) / frame.width) * canvas.width;
    return canvas.getContext("2d").getImageData(at("x"), at("y"), 1, 1).data.slice(0, 3).join();
  }, 0.5 + aside);

test("a flat board has exactly the colours in a frame's address, which lets nothing else in", async ({
  page,
  host,
}) => {
  const errors = [];
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  const colours =
    "wood=102030&marble=#FC0&dot=rgb(1 200 3)&background=var(--x) url(spy.png)&text=reddish";
  const game = await new Game(page).open(`${host.origin}/embed.html#look=Flat&${colours}`);
  await game.tap("d2");
  await expect.poll(() => colourAt(game, "d4")).toBe("1,200,3");
  expect(await colourAt(game, "b4")).toBe("255,204,0");
  expect(await colourAt(game, "c3", 0.5)).toBe("16,32,48");
  expect(errors).toEqual([
    expect.stringContaining("The background option"),
    expect.stringContaining("The text option"),
  ]);

  await test.step("a look is live, even where the page sets the board's and marbles' colours", async () => {
    await game.element.evaluate((it) => (it.look = "slate"));
    await expect.poll(() => colourAt(game, "b4")).not.toBe("255,204,0");
  });

  await test.step("a diagram has the same colours", async () => {
    await game.element.evaluate((it) => Object.assign(it, { look: "flat", mode: "diagram" }));
    await expect(game.element.locator(".plank")).toHaveCSS("fill", "rgb(16, 32, 48)");
    for (const stop of await game.element.locator(".glass stop").all())
      await expect(stop).toHaveCSS("stop-color", /^(rgb\(255, 204, 0\)|color\(srgb 1 0.8 0\))$/);
  });
});

test("text on a brand's accent is legible in either theme", async ({ page, host }) => {
  for (const [options, ink] of [
    ["theme=dark&accent=990f3d", "lch(100 0 0)"],
    ["theme=light&accent=ffcc00", "lch(0 0 0)"],
    ["theme=dark&accent=990f3d&on-accent=ff0", "rgb(255, 255, 0)"],
    ["theme=dark", "rgb(13, 27, 48)"],
  ]) {
    const game = await new Game(page).open(`${host.origin}/embed.html?pegs=d2 d3&${options}`);
    await game.element.evaluate((it) => it.play("d2-d4"));
    await expect(game.button("Play again")).toHaveCSS("color", ink);
  }
});

test("the app's look holds on the board, in lists and in the first paint", async ({
  game,
  page,
}) => {
  await expect.poll(() => game.seen("d2")).toBe("marble");
  await visit(page, "#/settings");
  await page.getByRole("radio", { name: "Flat" }).check();
  await visit(page, "#/puzzles");
  await expect(page.locator("#screen .picture .shadows").first()).toHaveCSS("opacity", "0");
  await visit(page, "#/");
  await expect.poll(() => colourAt(game, "c3", 0.5)).toBe("223,230,240");

  await page.route("**/assets/app*.js", () => undefined);
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("#stand-in .board")).toHaveCSS(
    "background-color",
    "rgb(223, 230, 240)",
  );
});
