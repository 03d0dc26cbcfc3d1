import assert from "node:assert/strict";
import { test } from "node:test";
import { BERGHOLT, newRound, OFF_CENTRE, QUICKEST_LOSS } from "../support.js";
import { Store } from "../../../www/engine/game.ts";
import { GOALS } from "../../../www/play/round-text.ts";
import { sayStanding } from "../../../www/play/standing.ts";

test("each tap gives one view model, and the last already has the result", async () => {
  const store = new Store();
  const { controller, news, jump, text } = newRound({}, store);
  jump(BERGHOLT);
  assert.equal(news.length, 2 * BERGHOLT.length);
  assert.deepEqual([news.at(-1).cue, news.at(-1).celebrate], ["won", true]);
  assert.equal(controller.model.status.banner.title, "A perfect game!");
  assert.match(text(), /^Time \d:\d\d$/);
});

test("only a first perfect game is honoured, and a rank is told only after a win", async () => {
  const store = new Store();
  const { controller, news, jump, text } = newRound({}, store);
  let honours = 0;
  const play = async (jumps) => {
    controller.send("restart");
    jump(jumps);
    await sayStanding(controller, store, () => (honours++, {}));
    return [text().split("\n")[1], controller.model.status.banner.lead];
  };
  assert.deepEqual(await play(QUICKEST_LOSS), [undefined, undefined]);
  assert.deepEqual(await play(OFF_CENTRE), ["Personal best!", undefined]);
  assert.deepEqual(await play(QUICKEST_LOSS), [undefined, undefined]);
  assert.equal((await play(BERGHOLT))[1], "For the very first time");
  assert.deepEqual(news.at(-1).alsoSaid, ["This is your first perfect game. Congratulations!"]);
  assert.equal((await play(BERGHOLT))[1], undefined);
  assert.match((await play(OFF_CENTRE))[0], /^No\. [34] of 6 on this device$/);
  assert.equal(honours, 1);
});

test("the goal picker says what the engine asks for under each goal", () => {
  const { controller } = newRound();
  const { asks } = controller.model.status.goals;
  assert.deepEqual(asks.slice(2), ["1 peg, anywhere", "1 peg, in the centre"]);
  GOALS.forEach((goal, place) => {
    controller.send({ setGoal: goal });
    assert.equal(parseInt(asks[place]), controller.snapshot.pegLimit);
  });
  controller.send({ load: { setup: { board: "triangle" } } });
  assert.equal(controller.model.status.goals.asks[3], "1 peg, in the ring");
});

test("a refused tap is explained, nudges the peg, and is forgotten at the next", () => {
  const { controller, news, jump, text } = newRound();
  jump(["c3-d4"]);
  assert.deepEqual([news.at(-1).nudge, news.at(-1).cue], ["c3", "refuse"]);
  assert.match(text(), /never a diagonal/);
  controller.tap("d2");
  assert.match(text(), /^Tap a peg/);
});

test("the tools follow the round and the controls", () => {
  const { controller, jump } = newRound({ controls: ["undo", "hint", "review"] });
  const usable = () =>
    controller.model.tools.filter((it) => !it.hidden && !it.disabled).map((it) => it.id);
  assert.deepEqual(usable(), ["hint"]);
  jump(QUICKEST_LOSS);
  assert.deepEqual(usable(), ["undo", "review"]);
  controller.send("undo");
  assert.deepEqual(usable(), ["undo", "redo", "hint"]);
});

test("Restart asks before a long round is lost", () => {
  const { controller, news, jump, press } = newRound();
  jump(BERGHOLT.slice(0, 6));
  press("Restart");
  assert.equal(controller.snapshot.state.history.length, 6);
  news.at(-1).question.consent.run();
  assert.deepEqual(controller.snapshot.state.history, []);
});

test("notes are ranked by owner, a fault is never hidden, and a jump clears the advice", () => {
  const { controller, jump, text } = newRound();
  controller.say("coach", { text: "advice" });
  controller.say("app", { text: "par" });
  controller.say("attributes", { text: "fault" });
  assert.equal(text(), "advice\nfault");
  controller.say("coach");
  assert.equal(text(), "par\nfault");
  jump(["d2-d4"]);
  assert.equal(text(), "fault");
});

test("listeners hear steps in order when one of them sends a command", () => {
  const { controller } = newRound();
  const heard = [];
  const stop = controller.subscribe(() => (stop(), controller.send("undo")));
  controller.subscribe((_, { steps }) => heard.push(...steps.map(({ effect }) => effect)));
  controller.send({ play: "d2-d4 f3-d3" });
  assert.deepEqual(heard, ["jumped", "jumped", "undone"]);
});

test("a tap on an empty hole and then on another moves nothing", () => {
  const { controller, jump } = newRound();
  jump(["d2-d4", "d5-d3"]);
  jump(["d2-d4", "d4-d2", "d5-d3"]);
  assert.deepEqual(controller.snapshot.state.history, ["d2-d4", "d5-d3"]);
});

test("nobody is told that a round is lost before it ends", () => {
  const { controller, news, jump, text } = newRound();
  controller.send({ setGoal: "hard" });
  jump(QUICKEST_LOSS.slice(0, 5));
  assert.deepEqual([text(), controller.model.status.banner], ["", undefined]);
  const { said, alsoSaid } = news.at(-1);
  assert.deepEqual([said, alsoSaid], ["d7 jumped over d6 to d5. 27 pegs left.", []]);
});
