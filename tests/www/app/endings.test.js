import assert from "node:assert/strict";
import { test } from "node:test";
import { BERGHOLT, includes, newApp, OFF_CENTRE, QUICKEST_LOSS } from "./support.js";

test("the banner tells the four endings apart, and Scores counts each", async (context) => {
  const app = await newApp(context);
  for (const [goal, jumps, text] of [
    ["easy", QUICKEST_LOSS, "lost, with 26 pegs left"],
    ["classic", OFF_CENTRE, "You won!"],
    ["hard", OFF_CENTRE, "One peg left, but not in the centre"],
    ["hard", BERGHOLT, "A perfect game!"],
  ]) {
    app.main.round.send({ setGoal: goal });
    app.main.jump(jumps);
    const { title, detail } = app.main.round.model.status.banner;
    includes(`${title} ${detail}`, text);
    await app.press("Play again");
  }
  await app.open("#/scores");
  const ranked = () => app.names("a", /^\d+ (Perfect|\d+ pegs?) ·/).map((it) => it.split(" ·")[0]);
  assert.deepEqual(ranked(), ["1 Perfect", "2 1 peg"]);
  app.choose("Goal", "Easy");
  assert.deepEqual(ranked(), ["1 26 pegs"]);
  app.choose("Goal", "Classic");
  assert.deepEqual(ranked(), ["1 1 peg"]);

  app.choose("Goal", "Hard");
  assert.deepEqual(app.names("dd"), ["2", "1"]);
  assert.deepEqual(app.names("span", /: \d rounds?$/), ["Perfect: 1 round", "1 peg: 1 round"]);
});
