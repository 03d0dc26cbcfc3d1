import assert from "node:assert/strict";
import { test } from "node:test";
import { parentOf } from "../../../www/app/shell/screen.tsx";
import { BERGHOLT, find, includes, linkTo, newApp, QUICKEST_LOSS, setTime } from "./support.js";

const DAY = "2026-12-25";
const token = (link) => linkTo(link).slice("#/s/".length);
const START = token({ round: { setup: { empty: "d4" }, jumps: [] } });
const LOST = token({ round: { setup: { goal: "hard", pegs: ["d2", "d3", "a5"] }, jumps: [] } });
const LINE = token({ round: { setup: { goal: "hard" }, jumps: BERGHOLT } });
const DRAWN = "custom/square/a1-b1-c1";

/** By place: each address that a release has had, its title, and the arrows up to the game. */
const ADDRESSES = {
  play: [
    ["play", "Play", 1],
    ["menu", "Play", 1],
    ["daily", "Daily puzzle", 2],
    [`daily/${DAY}`, /^Dec 25/, 3],
    [`daily/${DAY}/result`, "Daily puzzle", 2],
    [`scores/daily/${DAY}`, "Scores", 3],
    ["puzzles", "Puzzles", 2],
    ["puzzles/cross", /^Cross/, 3],
    ["puzzles/hexagon-1", /^Hexagon/, 4],
    ["chapters/hexagon", "Hexagon", 3],
    ["fewest", "Fewest moves", 2],
    ["fewest/english/d4", "Fewest moves", 2],
    ["fewest/english/d4/d1", "Fewest moves", 2],
    ["boards", "Boards", 2],
    ["boards/french", "French", 3],
    ["boards/triangle/problems", "Triangle", 4],
    [`boards/${DRAWN}`, "Drawn board", 3],
    ["draw", "Draw a board", 3],
    ["draw/square/a1-b1-c1", "Draw a board", 3],
    ["editor", "Editor", 2],
    [`editor/${START}`, "Editor", 2],
    ["editor/french/d2", "Editor", 2],
    ["share", "Share and paste", 2],
    [`share/${LINE}`, "Share", 2],
    [`s/${START}`, "Custom puzzle", 2],
    [`s/${LINE}`, "Shared replay", 2],
    [`s/${token({ puzzle: "cross" })}`, /^Cross/, 3],
    [`s/${token({ daily: DAY })}`, /^Dec 25/, 3],
  ],
  learn: [
    ["learn", "Learn", 1],
    ["learn/tutorial", "How to play", 2],
    ["learn/six/2", "The six-package", 2],
    ["train", "Training", 2],
    ["train/mistake", "Training", 2],
  ],
  solve: [
    ["solve", "Solve my board", 1],
    [`solve/${START}`, "Solve my board", 1],
    [`solve/line/${LINE}/3`, "Step by step", 2],
    [`solve/why/${LOST}`, "Why it is impossible", 2],
  ],
  you: [
    ...["you", "progress", "scores", "scores/device", "scores/everyone"].map((it) => [
      it,
      "You",
      1,
    ]),
    ["settings", "Settings", 2],
    ["sync", "Sync and move", 2],
  ],
};

async function arrowsToGame(app, address) {
  let count = 0;
  for (let at = address; at !== "#/" && count < 9; at = parentOf(app.screen), count++) {
    await app.open(at);
    assert.doesNotMatch(app.text, /Invalid Date|could not load/, at);
  }
  return count;
}

test("every released address opens in its place, and leads up to the game", async (t) => {
  setTime(t, `${DAY}T12:00`);
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  const review = [`review/${encodeURIComponent(app.main.snapshot.result)}`, "Review", 2];
  for (const [place, addresses] of Object.entries(ADDRESSES))
    for (const [path, title, arrows] of place === "you" ? [...addresses, review] : addresses) {
      const state = await app.open(`#/${path}`);
      assert.match(state.title, title instanceof RegExp ? title : RegExp(`^${title}$`), path);
      assert.equal(app.screen.place, place, path);
      assert.equal(await arrowsToGame(app, `#/${path}`), arrows, path);
    }
});

test("an address that shows nothing leads up to the game too", async (t) => {
  const app = await newApp(t);
  for (const [path, arrows] of [
    ...["nonsense", "scores/nonsense"].map((it) => [it, 1]),
    ...["scores/daily/junk", "s/junk", "round/x", "review/x", "watch/1"].map((it) => [it, 2]),
  ])
    assert.equal(await arrowsToGame(app, `#/${path}`), arrows, path);
});

test("the places lead to everything, and no two lead to the same", async (t) => {
  const app = await newApp(t);
  const links = async (address) => {
    await app.open(address);
    return app.all("a").map(({ href }) => href);
  };
  const pages = ["rules", "strategy", "history", "questions"].map((it) => `en/${it}.html`);
  const isLesson = (href) => /^#\/learn\/(?!tutorial)/.test(href);
  assert.deepEqual(await links("#/play"), [
    ...["#/", "#/share", "#/daily", "#/puzzles", "#/boards", "#/fewest", "#/editor"],
  ]);
  assert.deepEqual(
    (await links("#/learn")).filter((href) => !isLesson(href)),
    ["#/learn/tutorial", "#/train", "en/card.html", ...pages],
  );
  assert.deepEqual(await links("#/you"), ["#/sync", "#/settings", "#/"]);
});

test("each unfinished round has its picture, name, pegs left and time", async (t) => {
  setTime(t, `${DAY}T09:30`);
  const app = await newApp(t);
  app.main.jump(BERGHOLT.slice(0, 4));
  for (const id of ["cross", "plus", "arrow", "pyramid"]) {
    await app.open(`#/puzzles/${id}`);
    app.board.jump(find("puzzle", id).solution.slice(0, 1));
    t.mock.timers.tick(60_000);
  }
  await app.open("#/play");
  includes(app.text, "Your game English board Easy · 28 pegs left Continue");
  const rows = () => app.names("button", /left/);
  assert.equal(rows().length, 3);
  await app.press("Show more");
  assert.equal(rows().length, 4, "the game itself is not listed again");
  includes(rows().at(-1), "Cross 5 pegs left · Dec 25, 9:30 AM");
  const pictures = app.html.split("Unfinished rounds")[1].match(/<svg class="picture.*?<\/svg>/g);
  assert.equal(new Set(pictures).size, 4);
  await app.state.resume(app.state.unfinished.at(-1));
  await app.settled();
  assert.deepEqual([app.address, app.board.state.pegs.length], ["#/puzzles/cross", 5]);
});

test("You shows a chart only once there is something in it, and keeps its part in the address", async (t) => {
  const app = await newApp(t);
  await app.open("#/you");
  assert.deepEqual(app.names("h2"), ["Your progress starts here"]);
  app.choose("Show", "Scores");
  assert.equal(app.address, "#/scores");
  includes((await app.reload()) && app.text, "No finished rounds here yet.");
});

test("a finished game is not offered as one to continue", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT);
  await app.open("#/play");
  includes(app.text, "1 peg left Back to the game");
});
