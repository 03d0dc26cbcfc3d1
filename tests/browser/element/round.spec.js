import { ANIMATED, expect, test } from "../support/fixtures.js";
import { Game, holdClock, recordedRounds, setVisible } from "../support/game.js";
import { BERGHOLT, QUICKEST_LOSS } from "../support/lines.js";

test("a perfect game by touch gives one win and no loss", async ({ game, page }) => {
  const events = await game.watchEvents();
  await game.tapJumps(BERGHOLT);
  await expect(game.banner).toContainText("A perfect game!");
  await expect(game.banner).toContainText("In 18 moves, the fewest possible.");
  await expect(game.message).toContainText("A day to remember");
  expect(await events("peg-jump")).toHaveLength(31);
  expect(await events("peg-end")).toMatchObject([
    { status: "won", perfect: true, assisted: false, moves: 18, pegs: ["d4"] },
  ]);
  expect(await recordedRounds(page)).toHaveLength(1);
  const [banner, board] = [game.banner, game.element.locator("canvas")];
  const { y, height } = await banner.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await board.boundingBox()).y);
});

test("a perfect game by keyboard, with the focus kept and each jump spoken", async ({
  game,
  page,
}) => {
  const focused = game.element.locator("[data-hole]:focus");
  while ((await focused.count()) === 0) await page.keyboard.press("Tab");
  let at = await focused.getAttribute("data-hole");
  const walk = async (axis, to, keys) => {
    const steps = to.charCodeAt(axis) - at.charCodeAt(axis);
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(keys[+(steps > 0)]);
    at = axis ? at[0] + to[1] : to[0] + at[1];
  };
  for (const hole of BERGHOLT.flatMap((jump) => jump.split("-"))) {
    // By way of the middle row, which no corner cuts.
    if (at[0] !== hole[0]) await walk(1, "d4", ["ArrowUp", "ArrowDown"]);
    await walk(0, hole, ["ArrowLeft", "ArrowRight"]);
    await walk(1, hole, ["ArrowUp", "ArrowDown"]);
    await page.keyboard.press(hole < "d" ? "Enter" : "Space");
  }
  await expect(game.spoken).toContainText("d2 jumped over d3 to d4. 1 peg left. A perfect game!");
  await page.keyboard.press("Control+z");
  await expect(game.spoken).toContainText("Jump undone. 2 pegs left.");
  await expect(game.hole("d4")).toBeFocused();
});

test.describe(() => {
  test.use(ANIMATED);
  test("the canvas follows the round", async ({ embed }) => {
    const game = await embed();
    await test.step("a tapped peg shows green dots where it can land", async () => {
      await game.tap("d2");
      await expect.poll(() => game.seen("d4")).toBe("dot");
      await expect(game.hole("d2")).toHaveAccessibleName("d2, peg, selected, can jump to d4");
      await game.tap("c1");
      await expect.poll(() => game.seen("d4")).toBe("wood");
      await expect(game.message).toContainText("no jump");
    });

    await test.step("Undo and Redo act in the middle of an animation", async () => {
      const pegs = await game.element.evaluate(async (element) => {
        const counts = [];
        for (const act of ["[data-hole=d2]", "[data-hole=d4]", ".undo", ".redo", ".undo"]) {
          element.shadowRoot.querySelector(act).click();
          counts.push(element.state.pegs.length);
          await new Promise(requestAnimationFrame);
        }
        return counts;
      });
      expect(pegs).toEqual([32, 31, 32, 31, 32]);
      await expect
        .poll(() => Promise.all(["d2", "d3", "d4"].map((it) => game.seen(it))))
        .toEqual(["marble", "marble", "wood"]);
    });
  });
});

test("a round outlasts a reload", async ({ game, page }) => {
  await test.step("a reload keeps the round, its goal and its Redo", async () => {
    expect((await game.state()).goal).toBe("easy");
    await game.tapJumps(BERGHOLT.slice(0, 5));
    await game.element.getByLabel("Goal").selectOption("hard");
    await game.button("Undo").tap();
    await game.reload();
    expect(await game.state()).toMatchObject({ goal: "hard", history: BERGHOLT.slice(0, 4) });
    await game.button("Redo").tap();
    expect(await game.history()).toEqual(BERGHOLT.slice(0, 5));
  });

  await test.step("win, undo, reload, redo is one win", async () => {
    await game.call("restart");
    await game.pressJumps(BERGHOLT);
    await game.button("Undo").tap();
    await expect(game.banner).toBeHidden();
    await game.reload();
    await game.button("Redo").tap();
    await expect(game.banner).toContainText("A perfect game!");
    expect(await recordedRounds(page)).toHaveLength(1);
  });
});

test("hidden hours and a changed date leave the time alone", async ({ page, host }) => {
  const pass = await holdClock(page);
  const hideForAnHour = async () => {
    await setVisible(page, false);
    await pass(3_600_000);
    await setVisible(page, true);
  };
  const game = await new Game(page).open(host.origin);
  await pass(9000);
  await game.pressJumps(QUICKEST_LOSS.slice(0, 1));
  await pass(5000);
  await hideForAnHour();
  await page.evaluate(() => void (Date.now = () => 0));
  await pass(2000);
  await game.pressJumps(QUICKEST_LOSS.slice(1));
  await hideForAnHour();
  expect((await game.state()).elapsedMs).toBe(7000);
  await expect(game.message).toContainText("0:07");
});

test("Restart has a question", async ({ embed }) => {
  const game = await embed();
  await test.step("Restart asks first only when a long round would be lost", async () => {
    await game.pressJumps(BERGHOLT.slice(0, 2));
    await game.button("Restart").tap();
    expect(await game.history()).toEqual([]);
    await game.pressJumps(BERGHOLT.slice(0, 12));
    await game.button("Restart").tap();
    await game.button("Keep playing").tap();
    expect(await game.history()).toHaveLength(12);
    await game.button("Restart").tap();
    await game.element.getByRole("dialog").getByRole("button", { name: "Restart" }).tap();
    expect(await game.history()).toEqual([]);
  });

  await test.step("a closed sheet hands the game back at once, so the next press counts", async () => {
    await game.pressJumps(BERGHOLT.slice(0, 12));
    await game.button("Restart").press("Enter");
    const after = await game.button("Keep playing").evaluate((refusal) => {
      const root = refusal.getRootNode();
      refusal.click();
      return {
        isInert: root.querySelector("[inert]") !== null,
        focus: root.activeElement?.textContent,
      };
    });
    expect(after).toEqual({ isInert: false, focus: "Restart" });
  });
});

test("theme, sound and vibration are remembered and take effect", async ({ game, page, host }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("buzz");
    OscillatorNode.prototype.start = () => window.felt.push("tone");
    OscillatorNode.prototype.stop = () => undefined;
  });
  const felt = () => page.evaluate(() => [...new Set(window.felt)].sort());
  await game.reload();
  await game.tapJumps(["d2-d4"]);
  expect(await felt()).toEqual([]);
  await page.goto(`${host.origin}/#/settings`);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("switch", { name: "Sound" }).check();
  await page.getByRole("switch", { name: "Vibration" }).check();
  await game.open(host.origin);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(21, 23, 27)");
  await expect(game.element).toHaveAttribute("sound");
  await game.tapJumps(["f3-d3"]);
  expect(await felt()).toEqual(["buzz", "tone"]);
});
