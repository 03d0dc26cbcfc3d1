import assert from "node:assert/strict";
import { test } from "node:test";
import { BERGHOLT, includes, newApp, QUICKEST_LOSS, setTime } from "./support.js";

const play = (app, jumps) =>
  jumps.flatMap((it) => it.split("-")).forEach((hole) => app.state.controller.tap(hole));
const tool = (app, id) => app.state.controller.model.tools.find((it) => it.id === id);

test("Learn to win is offered on the first visit and after a loss", async (t) => {
  const app = await newApp(t);
  await app.press("Learn to win");
  assert.equal(app.one("a", /The three-package/).href, "#/learn/three/1");
  assert.equal(app.one("a", /The plan on one page/).href, "en/card.html");
  await app.open("#/");
  app.main.jump(QUICKEST_LOSS);
  await app.press("Learn to win");
  assert.equal(app.address, "#/learn");
});

test("the game from memory is asked for on the next day, and a week later", async (t) => {
  setTime(t, "2026-03-02T23:50");
  const app = await newApp(t);
  const isAskedAt = async (time) => {
    setTime(t, time);
    await app.open("#/");
    return Boolean(app.main.control("Play it from memory"));
  };
  const recall = async () => (await app.press("Play it from memory"), play(app, BERGHOLT));
  await app.open("#/learn/memory/2");
  play(app, BERGHOLT);
  includes(app.text, "play it again on Tuesday, March 3.");
  assert.equal(await isAskedAt("2026-03-02T23:59"), false);
  assert.equal(app.main.control("Learn to win"), undefined);
  assert.equal(await isAskedAt("2026-03-03T00:05"), true);
  await recall();
  await app.open("#/learn");
  includes(app.text, "Again a week later From Monday, March 9");
  assert.equal(await isAskedAt("2026-03-08T12:00"), false);
  assert.equal(await isAskedAt("2026-03-09T08:00"), true);
  await recall();
  assert.equal(await isAskedAt("2026-06-01T08:00"), false);
  await app.open("#/learn");
  includes(app.text, "You know a perfect game by heart.");
});

test("a game with a hint is not from memory, even after a reload", async (t) => {
  const app = await newApp(t);
  const state = () => app.ask("path", null).find((it) => it.id === "memory").state;
  await app.open("#/learn/memory/2");
  play(app, BERGHOLT.slice(0, 1));
  tool(app, "hint").run();
  await app.reload();
  play(app, BERGHOLT.slice(1));
  includes(app.text, "A perfect game, with hints.");
  assert.deepEqual([state(), tool(app, "undo").disabled], ["later", true]);
  tool(app, "main").run();
  play(app, BERGHOLT);
  assert.equal(state(), "done");
});

test("Learn says one thing first: the rules, then the path, then training", async (t) => {
  const app = await newApp(t);
  const first = async () => (await app.open("#/learn"), app.one("a", "Start").href);
  assert.equal(await first(), "#/learn/tutorial");
  await app.press("Start");
  assert.equal(await first(), "#/learn/three/1");
  await app.open("#/learn/memory/2");
  play(app, BERGHOLT);
  assert.equal(await first(), "#/train");
});

test("a lesson with a skipped step says why it has no tick, and opens at that step", async (t) => {
  const app = await newApp(t);
  await app.open("#/learn/stranded/2");
  play(app, "d3-b3 a3-c3 d4-b4 c2-c4 b4-d4".split(" "));
  assert.match(app.state.controller.model.message.text, /tick once you have played step 1 too/);
  await app.open("#/learn");
  await app.press(/^The stranded peg Step 1 of 2 is still to be played$/);
  assert.equal(app.address, "#/learn/stranded/1");
  play(app, "e5-c5 b5-d5 d6-d4".split(" "));
  await app.open("#/learn");
  app.one("a", "The stranded peg Fetch it before it is too late finished");
});
