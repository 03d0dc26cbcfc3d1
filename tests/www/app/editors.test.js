import assert from "node:assert/strict";
import { test } from "node:test";
import { BERGHOLT, hasFields, includes, linkTo, newApp, solutionOf } from "./support.js";

const verdict = (app) => app.all("p").find((it) => it.class === "verdict").name;
const isDisabled = (app, name) => Boolean(app.one("button", name).disabled);
const tap = (app, ...holes) => holes.forEach((it) => app.state.editor.press(it, false));

test("a board is chosen in Play, and won", async (t) => {
  for (const [name, board] of [
    [/^Triangle 15/, "triangle"],
    [/^Hexagon/, "hexagon"],
    [/^Wiegleb/, "wiegleb"],
  ]) {
    const app = await newApp(t);
    await app.open("#/play");
    for (const control of [/^Boards/, name, "Play"]) await app.press(control);
    app.board.jump(solutionOf({ board }));
    hasFields(app.main.state, { board, perfect: true, assisted: false });
    assert.equal(app.main.round.model.status.banner.title, "A perfect game!");
  }
});

test("impossible starts are marked, and have no record to play for", async (t) => {
  const app = await newApp(t);
  const state = await app.open("#/boards/diamond");
  assert.deepEqual([state.starts("solvable").length, state.starts("impossible").length], [12, 29]);
  for (const hole of ["e5", "e1"]) {
    state.choose(hole);
    includes(verdict(app), `With ${hole} empty, it is proved`);
    assert.equal(state.holeLabel(hole), `${hole}, Impossible, selected`);
    assert.deepEqual([isDisabled(app, "Play"), isDisabled(app, "Fewest moves")], [false, true]);
  }
});

test("a long round is given up only after a question", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT.slice(0, 8));
  await app.open("#/boards/french");
  await app.press("Play");
  includes(app.text, "8 jumps will be lost");
  await app.press("Keep playing");
  assert.deepEqual([app.all("dialog"), app.main.state.history], [[], BERGHOLT.slice(0, 8)]);
  await app.press("Play");
  await app.press("New round");
  app.main.open({ setup: {}, anyStart: true });
  hasFields(app.main.state, { board: "french", history: [] });
  assert.equal(app.state.title, "French");
});

test("a board with no solvable start says so, and can still be played", async (t) => {
  const app = await newApp(t);
  const state = await app.open("#/boards/custom/square/a1-b1-c1-d1-e1-a2");
  state.choose("a2");
  await app.shows(/no peg can jump/);
  assert.ok(isDisabled(app, "Play"));
  state.choose("c1");
  includes(verdict(app), "no game ends on one peg");
  await app.press("Play");
  assert.deepEqual([app.state.title, app.main.state.board], ["Drawn board", "custom"]);
});

test("a drawn board keeps its start, is kept under its name, and is played", async (t) => {
  const app = await newApp(t);
  (await app.open("#/boards/custom/square/c5-d5-e5-f5")).choose("e5");
  const state = await app.reload();
  await app.shows(/with e5 empty, and the last peg can finish in d5/);
  await app.press("Keep");
  assert.equal(app.one("input").defaultValue, "My board 1");
  state.naming.save("<b>Row</b>");
  await app.press("Rename or remove");
  await app.press("Remove");
  assert.equal(state.title, "Drawn board");
  app.toasts.at(-1).action.run();
  assert.equal(state.title, "<b>Row</b>");
  await app.open("#/boards");
  await app.press(/^<b>Row<\/b>/);
  app.state.choose("e5");
  await app.shows(/finish in d5/);
  await app.press("Play");
  assert.equal(app.state.ownName, "<b>Row</b>");
  app.main.jump(["c5-e5", "f5-d5"]);
  hasFields(app.main.state, { board: "custom", perfect: true, assisted: false });
  await app.open("#/scores");
  includes(app.one("ol").name, "<b>Row</b>");
});

test("a link to a drawn board leads to where it can be kept", async (t) => {
  const app = await newApp(t);
  await app.open(linkTo({ round: { setup: { holes: ["a1", "b1", "c1", "d1"] }, jumps: [] } }));
  await app.press("Keep this board");
  app.one("button", "Keep");
});

test("a board is drawn with mirrors, and a stroke is one step for Undo", async (t) => {
  const app = await newApp(t);
  const { editor } = await app.open("#/draw");
  tap(app, "d4");
  assert.deepEqual(editor.grid.drawing.holes, ["d4", "f4", "d6", "f6"]);
  includes(verdict(app), "No jump is possible");
  assert.ok(isDisabled(app, "Choose start"));
  await app.press("Undo");
  app.choose("Mirror", "No mirror");
  ["c5", "d5", "e5", "f5"].forEach((cell, index) => editor.press(cell, index > 0));
  editor.endStroke();
  assert.equal(app.address, "#/draw/square/c5-d5-e5-f5");
  await app.shows(/2 starts can be solved \(●\), 2 impossible \(×\)/);
  assert.equal(editor.looks.get("c5"), "impossible");
  await app.press("Undo");
  assert.deepEqual(editor.grid.drawing.holes, []);
});

test("too many holes are refused, and a surprise can be solved", async (t) => {
  const app = await newApp(t);
  const rows = [..."1234567"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
  const { editor } = await app.open(`#/draw/square/${rows.join("-")}`);
  app.choose("Mirror", "No mirror");
  tap(app, "i9");
  assert.equal(verdict(app), "A board has at most 56 holes, not 57.");
  await app.press("Undo");
  assert.ok(!isDisabled(app, "Choose start"));
  app.choose("Lattice", "Triangular");
  await editor.surprise();
  assert.notDeepEqual(editor.grid.drawing.holes, rows);
  await app.shows(/\b[1-9]\d* starts? can be solved/);
  assert.match(app.address, /^#\/draw\/triangular\//);
});

test("a puzzle keeps its pegs while its holes are redrawn", async (t) => {
  const app = await newApp(t);
  await app.open("#/editor");
  await app.press("Draw holes");
  app.choose("Mirror", "2 mirrors");
  tap(app, "c3");
  await app.reload();
  await app.press("Place pegs");
  await app.shows(/It can be solved, with the last peg in e5/);
  const { address, state } = app;
  const { pegs, board } = state.editor.draft;
  assert.deepEqual([pegs.length, board.geometry.holes.length], [6, 37]);
  await app.open("#/editor");
  assert.equal(app.address, address, "a reload would keep the draft");
  await app.press("Clear");
  assert.deepEqual(app.all("a", "Publish"), []);
});

test("each change gets its verdict, and the result can be played and shared", async (t) => {
  const app = await newApp(t);
  await app.open("#/editor");
  app.choose("Board", "Square");
  await app.shows(/It can be solved/);
  await app.press("Clear");
  includes(verdict(app), "at least two pegs");
  tap(app, "a1", "b1");
  await app.shows(/Impossible to end on one peg in c3. The best finish is one peg, in c1/);
  assert.deepEqual([isDisabled(app, "Play"), isDisabled(app, "Share")], [false, true]);
  app.choose("What a tap places", "Set target");
  tap(app, "f1");
  await app.shows(/Impossible to end on one peg in f1/);
  tap(app, "c1");
  await app.shows(/It can be solved, with the last peg in c1/);

  const draft = app.address;
  await app.reload();
  await app.press("Share");
  const link = app.one("textarea").value;
  await app.open(draft);
  await app.press("Play");
  assert.equal(location.href + app.address, link);
  app.board.jump(["a1-c1"]);
  hasFields(app.board.state, { board: "square", goal: "hard", perfect: true });
});

test("Clear, Fill and a change of board are undone, and an empty board survives a reload", async (t) => {
  const app = await newApp(t);
  const { editor } = await app.open(`#/editor/${linkTo({ puzzle: "cross" }).slice(4)}`);
  app.choose("Board", "Triangle");
  await app.press("Clear");
  await app.press("Fill");
  for (const count of [15, 0, 14]) {
    assert.equal(editor.draft.pegs.length, count);
    await app.press("Undo");
  }
  assert.deepEqual([editor.draft.pegs.length, app.one("select", "Board").value], [6, "english"]);

  app.choose("Board", "Triangle");
  await app.press("Clear");
  app.choose("What a tap places", "Set target");
  tap(app, "c5");
  await app.reload();
  assert.equal(app.one("select", "Board").value, "triangle");
  assert.equal(app.state.editor.holeLabel("c5"), "c5, empty, target hole");
});

test("a picture becomes the position, once it is clear which mark is the peg", async (t) => {
  const app = await newApp(t);
  const { editor } = await app.open("#/editor");
  await app.press("Paste");
  editor.reader.enter("x\no o\no x o\no x o o\no o o o o", true);
  app.one("legend", "Which mark is the peg?");
  app.choose("", "“x” is a peg");
  await app.press("Use it");
  assert.deepEqual([editor.draft.pegs.length, editor.holeLabel("b4")], [3, "b4, peg"]);
  assert.deepEqual(app.all("dialog"), []);
});

test("an answer that comes late is not shown for a newer position", async (t) => {
  const app = await newApp(t);
  await app.open("#/editor/english/d4");
  tap(app, "d2", "d3");
  assert.equal(verdict(app), "Looking for a solution…");
  tap(app, "a3");
  // The coach answers in turn, so by this answer the editor's question is over.
  await app.main.shortest();
  includes(verdict(app), "Impossible to end on one peg in d4");
});
