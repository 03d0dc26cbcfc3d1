import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../../browser/support/known.js";
import { BERGHOLT, fetchFromDist, newRound } from "../support.js";
import { replaceFetch } from "../../../www/engine/assets.ts";
import { askCoach } from "../../../www/engine/coach.ts";

/** Best is 1 for twelve jumps, and the twentieth takes it from 4 to 7, which loses Easy. */
const SPOILT = GAMES[0].jumps;

/** Lets `answer` handle the next request for the coach's wasm. */
function interceptCoach(answer) {
  replaceFetch((url) => {
    if (!/coach-.*wasm/.test(url.pathname)) return fetchFromDist(url);
    replaceFetch(fetchFromDist);
    return answer(url);
  });
}

// This comes first, since a coach that has loaded stays.
test("a coach that fails to load says so, and an answer that comes late is never shown", async () => {
  const { controller, press, jump, says, text } = newRound();
  interceptCoach(async () => new Response("", { status: 404 }));
  press("Hint");
  await says(/could not load \(a problem with the site\)/);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  interceptCoach((url) => held.then(() => fetchFromDist(url)));
  press("Hint");
  await says(/Thinking/);
  jump(["d2-d4"]);
  release();
  // The coach answers in order, so the hint's turn has passed by then.
  await askCoach("hint", { setup: {}, jumps: [] });
  assert.deepEqual([text(), controller.snapshot.state.assisted], ["", false]);
  press("Hint");
  await says(/ringed peg/);
});

test("following the hints wins a perfect game, which is assisted", async () => {
  const { controller, press, jump, says, text } = newRound();
  press("Hint");
  await says(/ringed peg, (d2|b4|f4|d6)/);
  while (controller.snapshot.state.status === "playing") {
    press("Hint");
    press("Hint");
    await says(/Jump from/);
    jump(/from (..) to (..)/.exec(text()).slice(1));
  }
  const { perfect, assisted } = controller.snapshot.state;
  assert.deepEqual([perfect, assisted], [true, true]);
});

test("out of reach, a hint says what is left and offers the way back", async () => {
  const { controller, press, jump, says } = newRound();
  jump(SPOILT.slice(0, 21));
  press("Hint");
  await says(/out of reach\. You can still get down to 7 pegs/);
  press("Go back");
  assert.deepEqual(controller.snapshot.state.history, SPOILT.slice(0, 19));
});

test("Show me plays a best line, with pause and step, and a stray tap leaves its buttons", async ({
  mock,
}) => {
  const { controller, press, jump, says, text } = newRound();
  jump(BERGHOLT.slice(0, 20));
  press("Hint");
  await says(/ringed peg/);
  mock.timers.enable({ apis: ["setTimeout"] });
  const jumpsAfter = (ms) => {
    for (let passed = 0; passed < ms; passed += 100) mock.timers.tick(100);
    return controller.snapshot.state.history.length;
  };
  press("Show me");
  assert.equal(jumpsAfter(1900), 22);
  press("Pause");
  assert.equal(jumpsAfter(5000), 22);
  controller.tap(controller.snapshot.lastJump.from);
  assert.match(text(), /Choose a peg first/);
  press("Step");
  assert.equal(jumpsAfter(5000), 23);
  press("Play");
  jumpsAfter(10_000);
  assert.equal(controller.model.status.banner.title, "A perfect game!");
});
