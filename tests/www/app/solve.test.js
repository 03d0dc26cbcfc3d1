import assert from "node:assert/strict";
import { test } from "node:test";
import { turned } from "../../../www/board/turn.ts";
import {
  find,
  hasFields,
  includes,
  linkTo,
  newApp,
  QUICKEST_LOSS,
  setTime,
  solutionOf,
} from "./support.js";

const verdict = (app) => app.all("p").find((it) => it.class === "verdict").name;
const tokenOf = (setup, jumps = []) => linkTo({ round: { setup, jumps } }).slice(4);
const draftOf = (pegs, more) => tokenOf({ pegs: pegs.split(" "), goal: "hard", ...more });
const model = (app) => app.state.controller.model;

async function press(app, label) {
  const { tools, message } = model(app);
  const control = [...tools, ...(message.actions ?? [])].find((it) => it.label === label);
  assert.ok(control && !control.disabled, `No "${label}" to press`);
  control.run();
  await app.settled();
}

test("the English start is solved, a jump at a time, and nothing is recorded", async (t) => {
  const app = await newApp(t);
  await app.open("#/solve");
  assert.equal(app.state.editor.draft.pegs.length, 32);
  await app.press("Solve");
  for (let place = 1; place <= 31; place++) {
    assert.equal(model(app).heading, `Jump ${place} of 31`);
    await press(app, "Next");
  }
  assert.deepEqual([model(app).heading, model(app).jump], ["Done", undefined]);
  assert.equal(model(app).message.text, "The best finish is one peg, in d4. That is proved.");
  hasFields(app.board.state, { pegs: ["d4"], moves: 18 });
  hasFields(app.board.attributes, { "storage-key": false, leaderboard: false });
  assert.deepEqual([app.ask("history", {}), app.ask("progress", null).solved], [[], []]);
  await press(app, "Back");
  assert.equal(model(app).heading, "Jump 31 of 31");
});

test("a lost board gets its best finish, which outlasts a reload and a corrected peg", async (t) => {
  const app = await newApp(t);
  const { pegs } = find("position", { setup: {}, jumps: QUICKEST_LOSS.slice(0, 4) });
  await app.open(`#/solve/${draftOf(pegs.filter((it) => it !== "c1").join(" "))}`);
  await app.shows(/The best finish/);
  await app.press("Solve");
  for (let count = 0; count < 14; count++) await press(app, "Next");
  const [{ heading, jump, message }, before] = [model(app), app.board.state.pegs];
  await app.reload();
  hasFields(model(app), { heading, jump, message });

  app.state.correct();
  await app.settled();
  assert.deepEqual(app.state.editor.draft.pegs, before);
  app.state.editor.press(before[0]);
  await app.press("Solve");
  assert.deepEqual(app.board.state.pegs, before.slice(1));
  includes(model(app).message.text, "That is proved.");
});

test("a line from an address is called the best only if it is", async (t) => {
  const app = await newApp(t);
  const setup = { pegs: ["d2", "d3", "d5"], goal: "hard", target: "d6" };
  await app.open(`#/solve/line/${tokenOf(setup, ["d3-d1"])}/99`);
  assert.equal(model(app).heading, "Done");
  assert.equal(
    model(app).message.text,
    "The best finish found leaves 2 pegs. A better one may exist.",
  );
});

test("an unsolved daily is given away only after a warning, and then counts as assisted", async (t) => {
  const app = await newApp(t);
  setTime(t, "2026-12-25T12:00");
  const { setup, solution } = find("daily", "2026-12-25");
  await app.open(`#/solve/${tokenOf(setup)}`);
  await app.press("Solve");
  await app.press("Watch anyway");
  assert.equal(model(app).heading, `Jump 1 of ${solution.length}`);
  await app.open("#/daily/2026-12-25");
  app.board.jump(solution);
  hasFields(app.board.state, { perfect: true, assisted: true });
});

test("the last peg may finish anywhere, and then takes fewer moves", async (t) => {
  const app = await newApp(t);
  await app.open(`#/solve/line/${tokenOf({ empty: "d1", target: "d1", goal: "hard" })}`);
  assert.deepEqual([app.state.end.pegs, app.state.end.moves], [["d1"], 18]);
  await press(app, "Last peg anywhere");
  assert.deepEqual([model(app).picture.target, app.state.end.moves], [undefined, 17]);
  await press(app, "Aim for d1");
  assert.equal(model(app).picture.target, "d1");
});

test("a stroke places or removes many pegs, and is one step for Undo", async (t) => {
  const app = await newApp(t);
  const { editor } = await app.open("#/solve");
  const stroke = (...holes) => (holes.forEach(editor.strokes.press), editor.strokes.lift());
  stroke("b4", "c4", "d4", "e4");
  assert.equal(editor.draft.pegs.length, 29);
  stroke("c4", "d4", "d5");
  assert.equal((await app.reload()).editor.draft.pegs.length, 31);
  await app.press("Undo");
  assert.equal(app.state.editor.draft.pegs.length, 29);
});

test("a turned board keeps its shape, and stays turned on the next screen", async (t) => {
  for (const [board, turns] of Object.entries({ asymmetric: 4, triangle: 6 })) {
    const { geometry } = find("board", { board });
    const apart = ({ holes }) =>
      holes.map(([, x, y]) => Math.round(Math.hypot(x - holes[0][1], y - holes[0][2]) / 10));
    for (let turn = 1; turn < turns; turn++) {
      assert.notDeepEqual(turned(geometry, turn), geometry);
      assert.deepEqual(apart(turned(geometry, turn)), apart(geometry));
    }
    assert.equal(String(turned(geometry, turns).holes), String(geometry.holes));
  }
  const app = await newApp(t);
  await app.open(`#/solve/${tokenOf({ board: "triangle" })}`);
  await app.press("Turn");
  await app.press("Solve");
  assert.deepEqual(model(app).picture.geometry, turned(app.state.spec.geometry, 1));
});

test("each kind of impossible position comes with its proof", async (t) => {
  const app = await newApp(t);
  for (const [pegs, kind, text] of [
    ["d1 d2", "parity", /one last peg can only stand on (\w), and d4 is on (?!\1)/],
    ["d2 d6", "stuck", /No peg has both a neighbour/],
    ["c1 d1 a4 b4", "count", /The total is .+ now, but one last peg in .*d4/],
  ]) {
    await app.open(`#/solve/${draftOf(pegs)}`);
    await app.shows(/Impossible/);
    await app.press("See why");
    assert.equal(app.state.obstacle.kind, kind);
    assert.match(app.text, text);
  }
  await app.open(`#/solve/why/${tokenOf({})}`);
  includes(app.text, "Nothing proves this position impossible");
});

test("an author is offered the nearest positions that can be won", async (t) => {
  const app = await newApp(t);
  await app.open(`#/editor/${draftOf("d2 c3 d3 e3 d4")}`);
  await app.press("See why");
  await app.press("Add d5");
  includes(verdict(app), "It can be solved, with the last peg in d4");
  assert.equal(app.state.title, "Editor");
});

test("any finish can be chosen, and a perfect game completes its problem", async (t) => {
  const app = await newApp(t);
  const start = await app.open("#/boards/english");
  start.choose("d1");
  assert.deepEqual(app.names("input"), [
    "d4, 18 moves",
    "d1, 18 moves",
    "a4, 17 moves",
    "g4, 17 moves",
    "d7, 18 moves",
  ]);
  includes(app.text, "All 21 problems 0 of 21 solved");
  start.chooseFinish("g4");
  await app.press("Play");
  hasFields(app.main.state, { target: "g4", goal: "hard" });
  app.main.jump(solutionOf({ empty: "d1", target: "g4" }));

  (await app.open("#/boards/english")).choose("d1");
  assert.deepEqual(app.names("input", /Solved/), ["a4, 17 moves, Solved", "g4, 17 moves, Solved"]);
  await app.press(/^All 21 problems 1 of 21/);
  assert.equal(app.all("li").length, 21);
  await app.press(/^d1 to d7/);
  assert.equal(app.address, "#/fewest/english/d1/d7");
  includes(app.board.round.model.message.text, "The record is 18 moves, the fewest possible.");
  await app.open("#/boards/wiegleb/problems");
  includes(app.text, "no proof that there is none: e1 to e1.");
});

test("the French centre is played for the fewest pegs, with its proof and its best", async (t) => {
  const app = await newApp(t);
  (await app.open("#/boards/french")).choose("d4");
  await app.shows(/The best finish leaves 2 pegs. That is proved./);
  await app.press("Play");
  hasFields(app.main.state, { board: "french", goal: "easy", status: "playing" });
  assert.ok(!app.main.state.pegs.includes("d4"));
  (await app.open("#/boards/french")).choose("d4");
  await app.press("See why");
  includes(app.text, "A 12 pegs even B 12 pegs even C 12 pegs even");
});

test("a drawn board is kept in the middle of a round, and editing it then changes it", async (t) => {
  const app = await newApp(t);
  const kept = () => app.ask("shelf", null).boards.map((it) => [it.name, it.setup.holes.join()]);
  (await app.open("#/boards/custom/square/c5-d5-e5-f5")).choose("e5");
  await app.press("Play");
  app.main.jump(["c5-e5"]);
  await app.press("Keep this board");
  assert.deepEqual([app.state.ownName, app.main.state.history], ["My board 1", ["c5-e5"]]);
  assert.equal(app.main.control("Keep this board"), undefined);

  await app.open("#/boards/custom/square/c5-d5-e5-f5");
  await app.press("Draw holes");
  app.state.editor.press("g5", false);
  await app.reload();
  await app.press("Save");
  assert.deepEqual([app.state.title, kept()], ["My board 1", [["My board 1", "c5,d5,e5,f5,g5"]]]);
  app.toasts.at(-1).action.run();
  assert.deepEqual(kept(), [["My board 1", "c5,d5,e5,f5"]]);
});
