import assert from "node:assert/strict";
import { test } from "node:test";
import { BERGHOLT, newRound } from "../support.js";
import { prospects } from "../../../www/words/coach.ts";
import { loadMessages } from "../../../www/words/messages.ts";

test("a hint rings a peg, then shows its jump, and makes the round assisted", async () => {
  const { controller, press, says } = newRound();
  press("Hint");
  await says(/ringed peg/);
  assert.deepEqual(controller.model.picture.marks.arrows, []);
  const [from] = controller.model.picture.marks.rings;
  assert.equal(controller.snapshot.state.assisted, true);
  press("Hint");
  assert.deepEqual(controller.model.picture.marks.arrows, [{ from, to: "d4" }]);
});

test("on the plan, turned too, a hint names its package and rings it", async () => {
  const { controller, jump, press, says } = newRound();
  jump(["d2-d4", "f3-d3", "d4-d2"]);
  press("Hint");
  await says(/ringed peg, b4/);
  press("Hint");
  await says(/from b4 to d4\. Package 2 of the plan’s 6: a six\./);
  assert.deepEqual(controller.model.picture.marks.rings, ["a3", "b3", "c3", "a4", "b4", "c4"]);
});

test("the live coach assists a round only once a peg is touched", async () => {
  const { controller, says } = newRound({ coach: true });
  controller.setOnScreen(true);
  await says(/still finish with 1 peg/);
  assert.equal(controller.snapshot.state.assisted, false);
  controller.tap("d2");
  assert.equal(controller.snapshot.state.assisted, true);
});

test("Show me plays by itself, and the player's own jump ends it", async ({ mock }) => {
  const { controller, jump, press, says, control } = newRound();
  jump(BERGHOLT.slice(0, 20));
  press("Hint");
  await says(/ringed peg/);
  mock.timers.enable({ apis: ["setTimeout"] });
  press("Show me");
  mock.timers.tick(900);
  assert.equal(controller.snapshot.state.history.length, 21);
  jump(controller.snapshot.state.legal.slice(0, 1));
  mock.timers.tick(900);
  assert.deepEqual([controller.snapshot.state.history.length, control("Pause")], [22, undefined]);
});

test("a hint says what its jump does", async () => {
  const { controller, press, says, text } = newRound();
  controller.send({ load: { setup: { pegs: ["c4", "d4", "f4"] } } });
  press("Hint");
  await says(/ringed peg/);
  press("Hint");
  assert.equal(text(), "Jump from c4 to e4. It brings a neighbour to the lone peg on f4.");
});

test("the live coach gives the reason for a mistake, and rings its pegs", async () => {
  const { controller, jump, says } = newRound({ coach: true });
  controller.send({ load: { setup: { pegs: ["b4", "c4", "d4", "f4", "d5"] } } });
  jump(["c4-a4"]);
  await says(/ The pegs? on .*a4.* stranded/);
  assert.ok(controller.model.picture.marks.warnings.includes("a4"));
});

test("the live coach says when the target is lost, and when that is not known", async () => {
  const { controller, jump, says } = newRound({ coach: true });
  controller.send({ load: { setup: { goal: "hard", empty: "d3", target: "d3" } } });
  jump(["d1-d3", "d4-d2", "d6-d4"]);
  await says(/^The target hole is lost/);
  const open = { best: 1, exact: true, winnable: null };
  assert.match(prospects(await loadMessages("coach", "en"), open), /target hole is not known/);
});

test("after a mistake the live coach says what it cost", async () => {
  const { controller, jump, says, text } = newRound({ coach: true });
  controller.send({ load: { setup: { goal: "hard" } } });
  jump(["d2-d4", "d5-d3", "b4-d4"]);
  await says(/^You can still finish with 1 peg.$/);
  jump(["d3-d5"]);
  await says(/lost/);
  assert.equal(
    text(),
    "The goal is lost. At least 2 pegs will be left. No simple cause was found.",
  );
});

test("the live coach draws a count on the board", async () => {
  const { controller, jump, says } = newRound({ coach: true });
  controller.send({ load: { setup: { goal: "hard" } } });
  jump("d6-d4 b5-d5 c7-c5 e7-c7 b3-b5 d4-d6 f5-d5 d2-d4".split(" "));
  await says(/^The goal is lost.* a stepping stone for each of 4 corner pegs/);
  const { badges } = controller.model.picture.marks;
  assert.equal(badges.filter(({ kind }) => kind === "minus").length, 4);
});
