import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BERGHOLT,
  find,
  hasFields,
  includes,
  linkTo,
  newApp,
  OFF_CENTRE,
  QUICKEST_LOSS,
  setTime,
} from "./support.js";

// Fourteen hours ahead of UTC, where the local date is most often another.
process.env.TZ = "Pacific/Kiritimati";

const CROSS = find("puzzle", "cross");
/** Two jumps swapped, which breaks a move in two. */
const IN_19 = BERGHOLT.with(8, BERGHOLT[9]).with(9, BERGHOLT[8]);
const hashOf = (text) => text.slice(text.indexOf("#"));

async function solveDaily(app, date) {
  await app.open(`#/daily/${date}`, { wasChosen: true });
  app.board.jump(find("daily", date).solution);
  assert.equal(app.board.round.model.status.banner.title, "Solved!");
}

test("a puzzle is won in par, leads to the next, and leaves the main round alone", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT.slice(0, 2));
  await app.open("#/puzzles");
  const tiles = app.all("a").filter((it) => it.class === "tile");
  assert.equal(tiles.filter(({ href }) => href.startsWith("#/puzzles/")).length, 69);
  await app.press("Cross Par 5 Steady");
  includes(app.board.text(), "Par is 5 moves, the fewest possible.");
  assert.doesNotMatch(app.board.attributes.controls, /goal/);
  assert.equal(app.state.hasStar(), false);
  app.board.jump(CROSS.solution);
  includes(app.board.text(), "Right on par · You won a star");
  assert.equal(app.state.hasStar(), true);
  const { tools, message } = app.board.round.model;
  const primary = [...tools, ...message.actions].filter((it) => it.primary);
  assert.deepEqual(
    primary.map((it) => it.label),
    ["Next puzzle"],
  );
  await app.press("Next puzzle");
  hasFields(app.state, { title: "Plus · Par 6", parent: "#/puzzles" });

  await app.open("#/puzzles");
  includes(app.text, "1 of 6 solved");
  assert.deepEqual(app.names("span", /^Solved/), ["Solved in par"]);
  assert.deepEqual(app.main.state.history, BERGHOLT.slice(0, 2));
});

test("a puzzle in progress survives a reload, and a helped win earns no star", async (t) => {
  const app = await newApp(t);
  const { solution } = find("puzzle", "ladder-10");
  await app.open("#/puzzles/ladder-10");
  app.board.jump(solution.slice(0, 2));
  await app.reload();
  assert.match(app.state.title, /^Level 10/);
  assert.deepEqual(app.board.state.history, solution.slice(0, 2));
  app.board.round.send({ play: solution.slice(2).join(" ") });
  assert.equal(app.state.hasStar(), false);
  assert.doesNotMatch(app.board.text(), /star/);
  await app.open("#/puzzles");
  assert.deepEqual(app.names("span", /^Solved/), ["Solved"]);
});

test("every other board has a chapter, whose puzzles count, link and lead on", async (t) => {
  const app = await newApp(t);
  await app.open("#/puzzles");
  assert.equal(app.all("a").filter(({ href }) => href.startsWith("#/chapters/")).length, 9);
  const [first] = find("chapter", "triangle-21");
  await app.press(/^Triangle 21 0 of/);
  hasFields(app.state, { title: "Triangle 21", parent: "#/puzzles" });
  await app.press(/^No\. 1 Par/);
  const title = `Triangle 21, no. 1 · Par ${first.par}`;
  hasFields(app.state, { title, parent: "#/chapters/triangle-21" });
  app.board.jump(first.solution);
  await app.press("Next puzzle");
  assert.match(app.state.title, /^Triangle 21, no\. 2/);
  await app.open("#/chapters/triangle-21");
  assert.deepEqual(app.names("span", /^Solved/), ["Solved in par"]);
  assert.equal((await app.open(linkTo({ puzzle: first.id }))).title, title);

  await app.open("#/puzzles/ladder-63");
  app.board.jump(find("puzzle", "ladder-63").solution);
  await app.press("Next puzzle");
  assert.equal(app.state.parent, `#/chapters/${find("chapters", null)[2]}`);
});

test("hints keep to par", async (t) => {
  const app = await newApp(t);
  const { title } = await app.open("#/puzzles/pyramid");
  await app.press("Hint");
  await app.board.says(/ringed peg/);
  await app.press("Hint");
  await app.board.says(/This way takes/);
  includes(app.board.text(), `This way takes ${/Par (\d+)/.exec(title)[1]} moves in all.`);
});

test("an address that names nothing, or a date without a daily, says so and plays nothing", async (t) => {
  setTime(t, "2026-12-25T08:00");
  const app = await newApp(t);
  app.main.jump(["d2-d4"]);
  const replay = linkTo({ round: { setup: {}, jumps: BERGHOLT } });
  const damaged = [replay.slice(0, -3), replay.replace("/1", "/1x"), "#/s", "#/s/%E0%"];
  for (const [address, reason] of [
    ["#/nonsense", "no page at this address"],
    ["#/scores/nonsense", "no page at this address"],
    ["#/chapters/nonsense", "no page at this address"],
    ["#/train/nonsense", "no page at this address"],
    ["#/puzzles/ladder-999", "There is no puzzle “ladder-999”."],
    ["#/boards/octagon", "There is no board “octagon”."],
    ["#/round/x", "no longer kept"],
    ...damaged.map((it) => [it, "This link is damaged or cut off."]),
    ["#/daily/2025-12-31", "no daily puzzle yet"],
    ["#/daily/2026-02-30", "“2026-02-30” is not a date"],
    ["#/daily/2026-12-26", "opens on that day"],
    ["#/daily/2026-12-26/result", "opens on that day"],
    ["#/puzzles/daily-2026-12-26", "opens on that day"],
    [linkTo({ daily: "2026-12-26" }), "opens on that day"],
  ]) {
    await app.open(address);
    includes(app.text, reason);
    assert.equal(app.board, undefined);
    assert.equal(app.one("a", "Back to the game").href, "#/");
  }
  await app.press("Today’s puzzle");
  assert.match(app.state.title, /^Dec 25/);
  assert.deepEqual(app.main.state.history, ["d2-d4"]);
});

test("only a daily solved on its own day adds to the streak", async (t) => {
  setTime(t, "2027-03-01T08:00");
  const app = await newApp(t);
  await solveDaily(app, "2027-03-01");
  setTime(t, "2027-03-02T08:00");
  await solveDaily(app, "2027-03-02");
  await solveDaily(app, "2027-02-28");
  includes(app.board.text(), "Not solved on its day, so not in the streak");
  await app.open("#/daily");
  assert.deepEqual(app.names("dd"), ["2", "2", "3"]);
  includes(app.one("textarea").value, "2 days in a row");
  const days = (name) => app.all("a", name).map((it) => it.children);
  assert.deepEqual(days(/solved on the day/), ["1", "2"]);
  assert.deepEqual(days(/, 2027/), ["1", "2"]);
  await app.press("Previous month");
  assert.deepEqual(days(/solved later/), ["28"]);
  assert.equal(days(/, 2027/).length, 28);

  setTime(t, "2027-03-04T08:00");
  app.state.refresh(true);
  await app.settled();
  assert.equal(app.names("h2")[0], "Thursday March 4");
  assert.deepEqual(app.names("dd"), ["0", "2", "3"]);
});

test("a daily that is restarted after midnight keeps the streak, on screen and when shared", async (t) => {
  setTime(t, "2026-12-24T08:00");
  const app = await newApp(t);
  await solveDaily(app, "2026-12-24");
  setTime(t, "2026-12-25T23:59");
  const { solution } = find("daily", "2026-12-25");
  await app.open("#/daily/2026-12-25");
  app.board.jump(solution.slice(0, 1));
  setTime(t, "2026-12-26T00:01");
  await app.press("Restart");
  app.board.jump(solution);
  includes(app.board.text(), "2 days in a row");
  await app.press("Share");
  includes(app.one("textarea").value, "2 days in a row");
});

test("a daily's result names no hole, and its link opens the same day", async (t) => {
  setTime(t, "2026-12-25T08:00");
  const app = await newApp(t);
  await app.open("#/daily");
  await app.press("Play");
  includes(app.board.text(), "Par is 6 moves, the fewest possible.");
  app.board.jump(find("daily", "2026-12-25").solution);
  includes(app.board.text(), "1 day in a row · Next in 16 h 0 min");
  await app.press("Share");
  const [line, link] = app.one("textarea").value.split("\n");
  assert.equal(line, `Peg Solitaire 2026-12-25 ${"🟢".repeat(6)} 6 moves · Par 6`);
  setTime(t, "2026-12-27T08:00");
  assert.equal((await app.open(hashOf(link))).title, "Dec 25 · Par 6");
});

test("however a daily is passed on, it opens as the daily and counts for the streak", async (t) => {
  setTime(t, "2026-12-25T08:00");
  const { setup, solution } = find("daily", "2026-12-25");
  const sender = await newApp(t);
  await solveDaily(sender, "2026-12-25");
  await sender.open("#/share");
  sender.choose("Round", /^Daily puzzle, Dec 25/);
  const result = hashOf(sender.one("textarea", "Your result").value);
  for (const link of [
    result,
    linkTo({ daily: "2026-12-25" }),
    linkTo({ round: { setup, jumps: [] } }),
  ]) {
    for (const isPasted of [false, true]) {
      const friend = await newApp(t);
      await friend.open(isPasted ? "#/share" : link);
      if (isPasted) {
        friend.state.reader.enter(`https://example.org/pegs/${link}`, true);
        await friend.press(friend.state.pasteLabel);
      }
      assert.equal(friend.state.title, "Dec 25 · Par 6");
      friend.board.jump(solution);
      includes(friend.board.text(), "1 day in a row");
    }
  }
  const tomorrow = linkTo({ round: { setup: find("daily", "2026-12-26").setup, jumps: [] } });
  assert.equal((await sender.open(tomorrow)).title, "Custom puzzle");
});

test("a replay of an unsolved daily warns first, and then makes it assisted", async (t) => {
  setTime(t, "2026-12-25T08:00");
  const app = await newApp(t);
  const { setup, solution } = find("daily", "2026-12-25");
  await app.open(linkTo({ round: { setup, jumps: solution } }));
  assert.equal(app.board, undefined);
  await app.press("Watch anyway");
  assert.deepEqual(app.board.reviewing.jumps, solution);
  await solveDaily(app, "2026-12-25");
  assert.equal(app.board.state.assisted, true);
  await app.open("#/");
  app.one("a", "Daily, solved today, 1-day streak");
});

test("the day's ranking is linked only where the site has a leaderboard", async (t) => {
  setTime(t, "2026-12-25T08:00");
  for (const leaderboard of [undefined, "https://example.org/"]) {
    const app = await newApp(t, { leaderboard });
    await app.open("#/daily");
    const links = app.all("a", /The day’s ranking/).map((it) => it.href);
    assert.deepEqual(links, leaderboard ? ["#/scores/daily/2026-12-25"] : []);
  }
});

test("the wait for the next daily runs down, and the shortcut follows the date", async (t) => {
  setTime(t, "2026-12-25T23:30");
  const app = await newApp(t);
  await solveDaily(app, "2026-12-25");
  setTime(t, "2026-12-25T23:45");
  app.state.refresh(false);
  includes(app.board.text(), "Next in 0 h 15 min");
  await app.open("#/daily");
  setTime(t, "2026-12-25T23:53");
  includes(app.text, "Next in 0 h 7 min");
  await app.open("#/");
  assert.equal(app.one("a", /solved today/).href, "#/daily");
  setTime(t, "2026-12-26T00:01");
  app.state.refresh(false);
  await app.state.loaded;
  assert.equal(app.one("a", /^Daily/).href, "#/daily/2026-12-26");
});

test("Thai shows the Buddhist year, and has everyone's daily under the Gregorian", async (t) => {
  setTime(t, "2026-12-25T12:00");
  const app = await newApp(t, { language: "th" });
  app.main.jump(QUICKEST_LOSS);
  await app.open("#/scores");
  includes(app.one("ol").name, "2569");
  await app.open("#/daily");
  includes(app.one("h3").name, "2569");
  await app.press(app.t("play"));
  assert.equal(app.board.snapshot.tag, "daily:2026-12-25");
  assert.deepEqual(app.board.state.pegs, find("daily", "2026-12-25").setup.pegs);
});

test("a line that is not proved least is the best that we found, and no record", async (t) => {
  const app = await newApp(t);
  await app.open("#/fewest/wiegleb");
  includes(app.board.text(), "The best that we found takes 23 moves.");
  app.board.jump(find("fewest", { board: "wiegleb" }).solution.slice(0, 1));
  includes(app.board.text(), "1 move · Best found 23");
});

test("a perfect game leads to the game for fewest moves, its record and the player's best", async (t) => {
  const app = await newApp(t);
  app.main.jump(IN_19);
  await app.open("#/scores");
  includes(app.text, "Your best: 19");
  await app.open("#/");
  await app.press("Fewer moves");
  assert.equal(app.state.title, "Fewest moves");
  includes(app.board.text(), "The record is 18 moves, the fewest possible.");
  app.board.jump(IN_19.slice(0, 2));
  includes(app.board.text(), "2 moves · Record 18");
  app.board.jump(IN_19.slice(2));
  assert.match(app.board.text(), /^1 over the record · 19 moves · \d:\d\d$/);
  await app.press("Show record");
  hasFields(app.board.reviewing, { jumps: IN_19, solution: find("fewest", {}).solution });
  await app.open("#/scores");
  app.one("a", /Your best: 19 Record 18/);
  app.choose("Order", "By moves");
  assert.match(app.one("ol").name, /^1 Perfect[^]* 19 moves$/);
});

test("a result for the fewest moves keeps a better round's figure on a line of its own", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT);
  await app.open("#/fewest");
  app.board.jump(IN_19);
  const lines = /^1 over the record · 19 moves · \d:\d\d\nYour best round took 18 moves\.$/;
  assert.match(app.board.text(), lines);
});

test("a shorter finish after Undo leads the order by moves, and has its review", async (t) => {
  const app = await newApp(t);
  app.main.jump(IN_19);
  for (let left = IN_19.length - 8; left > 0; left--) app.main.press("Undo");
  app.main.jump(BERGHOLT.slice(8));
  await app.open("#/scores");
  assert.doesNotMatch(app.one("ol").name, /moves/, "by time, moves are beside the point");
  await app.press(/^1 Perfect/);
  assert.deepEqual(app.board.reviewing.jumps, IN_19);
  await app.open("#/scores");
  app.choose("Order", "By moves");
  await app.press(/^1 Perfect.*18 moves$/);
  assert.deepEqual(app.board.reviewing.jumps, BERGHOLT);
});

test("a newcomer is offered the tutorial, and a win the next goal or a line to share", async (t) => {
  const app = await newApp(t);
  includes(app.main.text(), "Tap a peg, then a green dot.");
  assert.ok(app.main.control("Tutorial"));
  app.main.jump(OFF_CENTRE);
  await app.press("Try Medium");
  hasFields(app.main.state, { goal: "medium", history: [] });
  app.main.jump(BERGHOLT);
  await app.press("Share");
  assert.match(
    app.one("textarea", "Your result").value,
    /^Peg Solitaire · English · 🏆 Perfect · \d:\d\d\nCan you beat that\? http\S+$/,
  );
});

test("an ended round makes way the next day, but not under the player's eyes", async (t) => {
  setTime(t, "2026-12-25T23:59");
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  for (const [time, isBackInView, history] of [
    ["2026-12-25T23:59", true, QUICKEST_LOSS],
    ["2026-12-26T00:01", false, QUICKEST_LOSS],
    ["2026-12-26T00:01", true, []],
  ]) {
    setTime(t, time);
    app.state.refresh(isBackInView);
    await app.state.loaded;
    assert.deepEqual(app.main.state.history, history);
  }
  includes(app.main.text(), "Your last round ended with 26 pegs.");
});

test("a training puzzle is one tap away, moves the rating, and stays out of the scores", async (t) => {
  const app = await newApp(t);
  await app.press("Train");
  const line = async () => (await app.board.shortest()).jumps;
  const [first, ...rest] = await line();
  const { pegs } = app.board.state;
  app.board.jump([first]);
  const { controller } = await app.reload();
  assert.deepEqual(app.board.state.history, [first], "a try that has begun outlasts a reload");
  app.board.jump(rest);
  const { rating } = app.ask("rating", null);
  assert.ok(rating > 1500);
  controller.model.tools.find((it) => it.label === "Next puzzle").run();
  assert.notDeepEqual(app.board.state.pegs, pegs);
  assert.deepEqual(app.ask("history", null), []);
  controller.chooseBoard("triangle");
  await app.reload();
  assert.equal(app.board.state.board, "triangle");
  await app.open("#/progress");
  app.one("div", `Training rating: ${rating}`);
});

test("closing Train keeps a begun puzzle and its help, also through a drill", async (t) => {
  const app = await newApp(t);
  const use = (label) => app.state.controller.model.tools.find((it) => it.label === label).run();
  await app.press("Train");
  const [first, ...rest] = (await app.board.shortest()).jumps;
  app.board.jump([first]);
  const { pegs } = app.board.state;
  await app.open("#/");
  await app.press("Train");
  hasFields(app.board.state, { pegs, history: [first], assisted: false });
  use("Hint");
  await app.open("#/");
  app.main.jump(QUICKEST_LOSS);
  await app.press("Fix the mistake");
  includes(app.state.controller.model.aim, "Your own mistake");
  use("Skip");
  hasFields(app.board.state, { pegs, history: [first], assisted: true });
  app.board.jump(rest);
  assert.deepEqual(app.ask("rating", null).history, [], "closing does not wash off a hint");
  await app.open("#/train");
  const skipped = app.board.state.pegs;
  assert.deepEqual(app.board.state.history, [], "a puzzle that is over does not come back");
  use("Skip");
  await app.open("#/train");
  assert.notDeepEqual(app.board.state.pegs, skipped);
});

test("Fix the mistake opens the drill of that very round, also after another round", async (t) => {
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  await app.open("#/puzzles/cross");
  app.board.jump(["d3-d1", "d4-d6"]);
  assert.equal(app.board.state.status, "lost");
  for (const [address, isCross] of [
    ["#/", false],
    ["#/puzzles/cross", true],
  ]) {
    await app.open(address);
    await app.press("Fix the mistake");
    includes(app.state.controller.model.aim, "Your own mistake");
    assert.equal(app.board.state.pegs.length <= CROSS.setup.pegs.length, isCross);
  }
  await app.open("#/progress");
  await app.state.progress.studied;
  app.one("div", "Pegs left: 26");
  assert.match(app.one("a", /^Lesson:/).href, /^#\/learn\//);
});

test("a harder goal is offered only where it can be won", async (t) => {
  const app = await newApp(t);
  const { state: home } = app;
  const winOnEasy = (pegs, jumps) => {
    app.main.start({ pegs: pegs.split(" "), goal: "easy" });
    app.main.jump(jumps);
    assert.equal(app.main.state.status, "won");
    return home.checked;
  };
  // The two far pegs can never be reached, so three is the best.
  await winOnEasy("d2 d3 a5 g5", ["d2-d4"]);
  assert.equal(app.main.control("Try Medium"), undefined);
  await winOnEasy("d2 c3 d3 e3 d4 d5", ["d3-d1", "d4-d6"]);
  await app.press("Try Medium");
  assert.deepEqual([app.main.state.goal, app.main.state.pegs.length], ["medium", 6]);
});

test("an untouched drill survives a reload, and solving it again at once teaches nothing", async (t) => {
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  const results = [];
  for (let press = 0; press < 3; press++) {
    await app.open("#/");
    await app.press("Fix the mistake");
    const { pegs } = app.board.state;
    await app.reload();
    assert.deepEqual(app.board.state.pegs, pegs);
    app.board.jump(app.ask("begun", null).task.keeping.slice(0, 1));
    results.push(app.state.controller.model.banner.detail);
  }
  includes(results[0], "It comes back tomorrow");
  for (const result of results.slice(1)) includes(result, "This was practice");
});

test("a loss with no mistake in it opens no rated puzzle in its drill's place", async (t) => {
  const app = await newApp(t);
  app.main.start({ pegs: ["d2", "d3", "a5"], goal: "hard" });
  app.main.jump(["d2-d4"]);
  await app.press("Fix the mistake");
  includes(app.text, "nothing to fix");
});
