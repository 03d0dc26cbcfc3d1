import { Key } from "selenium-webdriver";
import { GAMES } from "../browser/support/known.js";
import { BERGHOLT, QUICKEST_LOSS } from "../browser/support/lines.js";
import { find } from "../browser/support/puzzles.js";
import { messages } from "../browser/support/screens.js";
import { expect, test } from "./support/fixtures.js";
import { hole } from "./support/player.js";

test("a full game, across a reload, ends in the scores", async ({ player }, { project }) => {
  const capabilities = await player.driver.getCapabilities();
  console.log(`${project.name} ${capabilities.getBrowserVersion()}`);
  await player.open();
  await player.play(BERGHOLT.slice(0, 10));
  await player.expectState({ history: BERGHOLT.slice(0, 10) });
  await player.reload();
  await player.play(BERGHOLT.slice(10));
  await player.see("[part=banner]", "A perfect game!");
  await player.expectState({ history: BERGHOLT, perfect: true, assisted: false });
  await player.expectPainted("d4", "marble");
  await player.expectPainted("d2", "wood");
  await player.press("You");
  await player.click(".segments label", "Scores");
  await player.see("ol li", "Perfect");
});

/** Runs first in the page, and keeps the engine from starting until `startEngine()`. */
function holdEngine() {
  const held = new Promise((resolve) => (window.startEngine = resolve));
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...given) => held.then(() => instantiate(...given));
}

test("the page alone shows the board, and the live one takes its place and its taps", async ({
  player,
  host,
}, { project }) => {
  host.watcher += `<script>(${holdEngine})()</script>`;
  await player.driver.get(host.origin);
  const d2 = ".marbles circle:nth-child(5)";
  const middle = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  await player.click(d2);
  await player.click(".inlay");
  await player.photograph(`${project.outputDir}/${project.name}-stand-in.png`);
  const before = await player.see(d2, "", middle);
  await player.run(() => window.startEngine());
  await player.see("header a");
  await player.expectState({ history: ["d2-d4"] });
  const after = await player.see(hole("d2"), "", middle);
  expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(1);
});

test("a drag jumps, a stray drag does not, and the keys work", async ({ player }) => {
  await player.open();
  await player.drag(hole("d2"), hole("d4"));
  await player.expectState({ history: ["d2-d4"] });
  await player.expectPainted("d3", "wood");
  await player.drag(hole("b3"), hole("g5"));
  await player.expectPainted("b3", "marble");
  await player.expectState({ history: ["d2-d4"] });
  const { ESCAPE, ENTER, ARROW_RIGHT } = Key;
  await player.driver.actions().sendKeys(ESCAPE, ENTER, ARROW_RIGHT, ARROW_RIGHT, ENTER).perform();
  await player.expectState({ history: ["d2-d4", "b3-d3"] });
  await player.driver.actions().sendKeys("u").perform();
  await player.expectState({ history: ["d2-d4"] });
});

test("a hint wins back the game that the review shows was lost", async ({ player }) => {
  const { jumps } = GAMES[0];
  await player.open();
  await player.play(jumps);
  await player.press("Review");
  await player.see("[part=message]", "Jump 20, c3-c5, lost the game");
  // The engines' own bars leave windows of different shapes, and a wide one shows the details.
  if (await player.read("button", () => true, "Details")) await player.press("Details");
  await player.drag(".plot .fatal", ".plot .fault");
  await player.see("[part=message]", "Jump 13, c5-a5");
  await player.click(".plot .fatal");
  await player.press("Try again from here");
  await player.expectState({ history: jumps.slice(0, 19) });
  while ((await player.state()).status === "playing")
    await player.play([await player.askForJump()]);
  await player.expectState({ status: "won", assisted: true });
});

test("a review gives a reason, and judges a jump that is tried", async ({ player }) => {
  await player.open();
  await player.run(() => {
    document.querySelector("peg-solitaire").load({ pegs: ["c4", "d4", "f4"], goal: "hard" });
  });
  await player.play(["d4-b4"]);
  await player.press("Review");
  await player.see("[part=message]", "b4 and f4 are stranded");
  await player.press("See a better jump");
  await player.see("[part=message]", "c4-e4 was better");
  await player.play(["c4-e4"]);
  await player.see("[part=message]", "You can still finish with 1 peg");
  await player.expectState({ history: ["d4-b4"] });
});

test("a training puzzle is rated, and the rating is charted", async ({ player }) => {
  await player.open("#/train");
  await player.see("button", "Skip");
  const { jumps } = await player.read("peg-solitaire", (it) => it.shortest());
  await player.play(jumps);
  await player.see("[part=banner]", "Solved");
  await player.open("#/progress");
  const rating = await player.see(".panel h2", "Training rating", (it) => it.lastChild.textContent);
  expect(Number(rating)).toBeGreaterThan(1500);
  await player.see("[role=img]", `Training rating: ${rating}`);
  const [dot, beside, far] = await player.colours(".trend .dots", [0, 8, 60]);
  expect([dot === far, beside === far], "the dot is drawn, and not stretched").toEqual([
    false,
    true,
  ]);
});

test("a board is drawn by dragging, judged and played", async ({ player }) => {
  await player.open("#/draw");
  await player.drag(".plank [data-hole=d5]", ".plank [data-hole=e5]");
  await player.see(".verdict", "impossible");
  await player.open();
  await player.run(() => {
    const holes = ["a1", "b2", "c3", "d4"];
    document.querySelector("peg-solitaire").load({ holes, lattice: "triangular", empty: "c3" });
  });
  await player.expectPainted("d4", "marble");
  await player.play(["a1-c3", "d4-b2"]);
  await player.expectState({ board: "custom", perfect: true });
});

test("a restart asks first", async ({ player }) => {
  await player.open();
  await player.play(BERGHOLT.slice(0, 6));
  await player.press("Restart");
  await player.press(messages("en", "element")["restart.keep"]);
  await player.expectState({ history: BERGHOLT.slice(0, 6) });
  await player.press("Restart");
  await player.click("dialog button", "Restart");
  await player.expectState({ history: [] });
});

test("with the server stopped, it restarts, hints and opens a new screen", async ({
  player,
  host,
}) => {
  await player.open();
  await expect.poll(() => player.run("return !!navigator.serviceWorker.controller")).toBe(true);
  await player.play(BERGHOLT.slice(0, 3));
  await host.stop();
  await player.driver.get("about:blank");
  await player.open();
  const jump = await player.askForJump();
  await player.play([jump]);
  await player.expectState({ history: [...BERGHOLT.slice(0, 3), jump] });
  await player.open("#/daily/2026-01-01");
  await player.see("h1", "Par");
});

test("a newcomer plays a step of the tutorial", async ({ player }) => {
  const words = { ...messages("en", "app"), ...messages("en", "learn") };
  await player.open();
  await player.press(words["tutorial.start"]);
  await player.see(".lesson-task", words["step.tutorial-board"]);
  await player.press(words["do.next"]);
  await player.see(".lesson-task", words["step.tutorial-first"]);
  await player.play(["d6-d4"]);
  await player.see(".lesson-remark", words["step.tutorial-first.done"]);
});

test("today's puzzle has the same solution as in Node, and gives a result", async ({ player }) => {
  await player.open("#/daily");
  const date = await player.see("a.primary", "Play", (it) => it.hash.split("/").at(-1));
  await player.click("a.primary", "Play");
  await player.see("h1", "Par");
  await player.play(find("daily", date).solution);
  await player.see("[part=banner]", "Solved!");
  await player.press("Share");
  const box = (it) => [it.value, it.getBoundingClientRect().bottom <= innerHeight];
  const [text, isInSight] = await player.see("textarea", "", box);
  expect(text).toContain(`Peg Solitaire ${date}`);
  expect(isInSight).toBe(true);
});

test("the four places lead to a solution, a proof and a look", async ({ player }) => {
  await player.open();
  const visit = (place) => player.click(".places a", place);
  await visit("Play");
  await player.see(".collections .picture");
  await visit("Learn");
  await player.see(".course");
  await visit("Solve");
  await player.press("Clear");
  for (const name of ["c4", "d4", "d2"]) await player.click(`#screen ${hole(name)}`);
  await player.click("#screen .primary", "Solve");
  await player.see(".step", "Jump 1 of 1");
  await player.see(".step-arrow");
  await player.press("Next");
  await player.press("See why");
  await player.see(".why .tile");
  await visit("You");
  await player.press("Settings");
  await player.click(".looks [data-look=slate]");
  await player.open();
  await player.reload();
  await player.see("html[data-look=slate]");
  await player.play(["d2-d4"]);
  await player.expectState({ history: ["d2-d4"] });
});

test("a result's link is a challenge, and progress moves by copy and paste", async ({
  player,
  otherHost,
}) => {
  await player.open();
  await player.play(QUICKEST_LOSS);
  await player.press("Share");
  const shared = await player.see("textarea", "", (it) => it.value);
  await player.open("#/sync");
  await player.press("Copy progress");
  await player.see(".outcome", "Your progress is copied.");

  // Another origin has storage of its own, as a friend's device has.
  player.origin = otherHost.origin;
  await player.open(/#\/s\/\w+/.exec(shared)[0]);
  await player.see("[part=message]", "Beat your friend: 26");
  await player.play(QUICKEST_LOSS);
  expect(await player.see(".scorecard")).toMatch(/You.*26 pegs left.*Your friend.*26 pegs left/);

  await player.open("#/sync");
  // WebDriver cannot answer the browser's question about reading the clipboard, so this says no.
  await player.run(() => void (navigator.clipboard.readText = () => Promise.reject(new Error())));
  await player.press("Paste progress");
  await player.see(".progress-text:focus");
  await player.driver.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform();
  await player.see(".outcome", "1 new round");
});

test("these tests notice a page's errors", async ({ player, errorLog }) => {
  await player.open();
  await player.run(() => {
    const text = "Promise.reject(new Error('rejected')); throw new Error('thrown')";
    document.head.append(Object.assign(document.createElement("script"), { text }));
  });
  // Engines report the two in either order.
  await expect.poll(() => errorLog.requests.toSorted().join()).toMatch(/rejected.*thrown/);
  errorLog.requests.length = 0;
});
