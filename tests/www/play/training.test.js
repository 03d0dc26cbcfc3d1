import assert from "node:assert/strict";
import { test } from "node:test";
import { find, loadCatalog } from "../../../www/engine/catalog.ts";
import { askCoach } from "../../../www/engine/coach.ts";
import { Store } from "../../../www/engine/game.ts";
import { openRecords } from "../../../www/engine/records.ts";
import { playedRound } from "../../../www/play/round-context.ts";
import { study } from "../../../www/play/study.ts";
import { TrainingController } from "../../../www/play/training.ts";
import { loadMessages } from "../../../www/words/messages.ts";
import { drive, newRound, QUICKEST_LOSS } from "../support.js";

await loadCatalog();
const t = await loadMessages(["element", "train", "coach"], "en");

async function train({ signal }, store = new Store()) {
  const [{ controller: round }, records] = [newRound(), await openRecords(store)];
  const player = drive(new TrainingController(round, t, records, signal));
  const { controller } = player;
  return {
    ...player,
    round,
    rating: () => records.ask("rating", null),
    result: () => controller.model.banner?.detail,
    /** Plays the shortest finish, for as long as the task is on. */
    async solve() {
      const { jumps } = await askCoach("shortest", playedRound(round.snapshot));
      for (const jump of jumps) if (!controller.model.banner) player.jump([jump]);
    },
    async losingJump() {
      const { jumps } = await askCoach("analysis", playedRound(round.snapshot));
      return jumps.find(({ winnable }) => !winnable)?.jump;
    },
  };
}

test("the three kinds take turns, and each solved one raises the rating", async (context) => {
  const player = await train(context);
  for (const aim of [/^Finish/, /^Find a jump/, /^Sweep/]) {
    const before = player.rating().rating;
    assert.match(player.controller.model.aim, aim);
    assert.doesNotMatch(player.text() + player.controller.model.figures, /rat(ed|ing)/);
    await player.solve();
    const { rating } = player.rating();
    assert.ok(rating > before);
    assert.equal(player.result(), "Well spotted.");
    player.press("Next puzzle");
  }
});

/** A store whose rating has settled, after twenty tries of which two in three were solved. */
async function settledStore() {
  const store = new Store();
  const records = await openRecords(store);
  for (let fingerprint = 0; fingerprint < 20; fingerprint++) {
    const { difficulty } = records.ask("rating", null).order;
    records.ask("tried", { fingerprint, difficulty, solved: fingerprint % 3 > 0, helped: false });
  }
  return store;
}

test("once the rating has settled it is on show, with each change", async (context) => {
  const player = await train(context, await settledStore());
  const before = player.rating().rating;
  assert.deepEqual(player.controller.model.figures[0], [String(before), "rating"]);
  await player.solve();
  const { rating } = player.rating();
  assert.equal(player.result(), `Rating ${rating} (+${rating - before})`);
});

test("a miss is rated at once and gets its reason, and the next try is not rated", async (context) => {
  const player = await train(context, await settledStore());
  player.press("Skip");
  player.jump([await player.losingJump()]);
  assert.match(player.result(), /\(−\d+\)/);
  await player.says(
    /loses the goal\. .*(stranded|left where it stands|no longer clear|stepping stone|reach the target|total fell|No simple cause)/,
  );
  player.press("Try again");
  await player.solve();
  assert.equal(player.result(), "Only the first try changes your rating.");
  assert.equal(player.rating().history.length, 21);
});

test("a hint or an undo leaves the rating alone, and says so", async (context) => {
  const player = await train(context, await settledStore());
  const { setup } = player.round.snapshot;
  player.jump([find("judge", { round: { setup, jumps: [] }, moves: null, keeping: [] }).next]);
  for (const help of ["Undo", "Hint"]) {
    player.press(help);
    await player.solve();
    assert.equal(player.result(), "With help, so your rating stays.");
    player.press("Next puzzle");
  }
  assert.equal(player.rating().history.length, 20);
});

test("the position that lost a round comes back as a drill", async (context) => {
  const store = new Store();
  const main = newRound({}, store);
  main.jump(QUICKEST_LOSS);
  const { lost } = await askCoach("review", playedRound(main.controller.snapshot));
  await study(await openRecords(store), context.signal);

  const player = await train(context, store);
  assert.match(player.controller.model.aim, /Your own mistake/);
  assert.equal(player.round.snapshot.state.pegs.length, 32 - lost.index);
  const { line } = await askCoach("hint", playedRound(player.round.snapshot));
  player.jump(line.slice(0, 1));
  assert.equal(player.result(), "It comes back tomorrow. 2 to go.");
  assert.deepEqual(player.rating().history, []);
});
