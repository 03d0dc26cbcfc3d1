import assert from "node:assert/strict";
import { test } from "node:test";
import { appAddress } from "../../../www/app/shell/address.ts";
import { languageIds } from "../../../xtask/web/locales.ts";
import { chooseLanguage } from "../../../www/words/language.ts";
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

const replay = (goal, jumps) => linkTo({ round: { setup: { goal }, jumps } });
const copied = (app) => app.one("textarea", "The jumps as text").value;
const problem = (app) => app.all("p").find((it) => it.role === "alert").name;

async function paste(app, text) {
  app.state.reader.enter(text, true);
  await app.press("Play the jumps");
}

/** Does what the review's Retry does at a jump. */
async function retry(app, count) {
  const { exit, ...round } = app.board.reviewing;
  app.board.round.send({ load: { ...round, jumps: round.jumps.slice(0, count) } });
  exit?.(true);
  await app.settled();
}

test("a round is copied as text, and pasted back from the start", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT);
  await app.open("#/share");
  const text = copied(app);
  assert.match(text, /^Board: english\. Empty: d4\./);
  assert.equal(text.split(", ").length, 18);
  await paste(app, `\uFEFFBergholt’s game\r\n\r\n${text.toUpperCase().replaceAll("-", " → ")}`);
  hasFields(app.board.state, { history: BERGHOLT, assisted: true });
});

test("a faulty text is named and changes nothing, and a sound one goes on from here", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT.slice(0, 2));
  const { reader } = await app.open("#/share");
  reader.enter("d2-d4\nd5-d3\nd2-d4", false);
  assert.equal(problem(app), "", "nothing is said while the text is being typed");
  await app.press("Play the jumps");
  assert.equal(
    problem(app),
    "Jump 3, d2-d4 on line 3, is illegal. There is no peg to move. Nothing was changed.",
  );
  assert.equal(app.one("mark").name, "d2-d4");
  await paste(app, "d2-d4 ".repeat(4000));
  includes(problem(app), "at most 20,000 bytes");
  reader.enter(BERGHOLT.slice(2, 5).join(", "), true);
  // A double tap, before the screen has gone.
  reader.submit();
  reader.submit();
  assert.deepEqual(app.main.state.history, BERGHOLT.slice(0, 5));
});

test("the board and start that a text implies are shown before they are played", async (t) => {
  const app = await newApp(t);
  const { reader } = await app.open("#/share");
  reader.enter("6 over 3, 4 over 5", true);
  includes(app.text, "Triangle · a1 empty 2 jumps, leaving 12 pegs c3-a1, a3-c3");
  reader.enter("c1-e1", true);
  assert.equal(reader.submit(), "choice");
  app.choose("", "French · e1 empty");
  await app.press("Play the jumps");
  hasFields(app.board.state, { board: "french", history: ["c1-e1"] });
});

test("a puzzle's round and a past round are copied, and paste back whole", async (t) => {
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  await app.press("Play again");
  await app.open("#/puzzles/cross");
  app.board.jump(["d3-f3"]);
  const { pegs } = app.board.state;
  await app.press("Share round");
  const text = copied(app);
  await app.open("#/share");
  app.choose("Round", /26 pegs/);
  includes(copied(app), QUICKEST_LOSS.join(", "));
  await paste(app, text);
  await app.settled();
  hasFields(app.board.state, { pegs, history: ["d3-f3"], goal: "hard", assisted: true });
  assert.equal(app.main.state.pegs.length, 32, "the puzzle is played beside the main round");
});

test("a pasted game is no score, and a daily's pasted solution is help on it", async (t) => {
  const app = await newApp(t);
  await app.open("#/share");
  await paste(app, BERGHOLT.join(" "));
  assert.equal(app.main.state.perfect, true);

  const { setup, solution: jumps } = find("daily", "2026-03-02");
  setTime(t, "2026-03-02T12:00");
  await app.open("#/share");
  await paste(app, find("writeText", { setup, jumps }));
  await app.settled();
  assert.equal(app.board.state.status, "won");
  assert.deepEqual([app.ask("history", null), app.ask("progress", null).solved], [[], []]);

  setTime(t, "2026-03-04T12:00");
  await app.open("#/daily/2026-03-02");
  app.board.jump(jumps);
  hasFields(app.board.state, { status: "won", assisted: true });
});

test("the paste box asks about a shape, and opens pictures, game ids and addresses", async (t) => {
  const app = await newApp(t);
  const enter = async (text) => (await app.open("#/share")).reader.enter(text, true);
  await enter("0 0 1 1 0 0\n0 1 1 1 1 0\n1 1 1 1 1 1\n1 1 1 1 1 1\n0 1 1 1 1 0\n0 0 1 1 0 0");
  includes(app.text, "Is this the shape of a board, or a position on one?");
  app.choose("", /^A shape/);
  await app.press("Play this position");
  assert.equal(app.board.snapshot.setup.holes.length, 24);
  await enter("4x1:PPHP");
  await app.press("Play this position");
  hasFields(app.board.state, { board: "custom", pegs: ["a1", "b1", "d1"] });
  for (const address of [
    "#/puzzles/cross",
    "#/editor/french/d2",
    "#/boards/custom/square/a1-b1-c1",
  ]) {
    await enter(`https://example.org/pegs/${address}`);
    await app.press("Open the link");
    assert.equal(app.address, address);
  }
  await enter("d2-d4 >> f3-f5 >> b3-d3");
  assert.equal(app.one("mark").name, "f3-f5");
});

test("a link to a position is played beside the main round", async (t) => {
  const app = await newApp(t);
  app.main.jump(BERGHOLT.slice(0, 28));
  await app.open("#/share");
  await app.open(new URL(app.one("textarea", "Link to this position").value).hash);
  assert.equal(app.state.title, "Custom puzzle");
  hasFields(app.board.state, { pegs: app.main.state.pegs, history: [] });
  app.board.jump(BERGHOLT.slice(28));
  assert.equal(app.board.round.model.status.banner.title, "A perfect game!");
  app.main.open({ setup: {} });
  assert.deepEqual(app.main.state.history, BERGHOLT.slice(0, 28));
});

test("a puzzle's link opens it, also with what a sentence or a site adds", async (t) => {
  const app = await newApp(t);
  await app.open("#/puzzles/arrow");
  await app.press("Share");
  const link = app.one("textarea").value;
  for (const ending of ["”).", "?fbclid=abc"])
    assert.match((await app.open(appAddress(link + ending))).title, /^Arrow/);
});

test("links and retries keep their own rounds, which Play lists", async (t) => {
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  await app.open(replay("hard", BERGHOLT));
  app.board.jump(BERGHOLT.slice(0, 3));
  await app.open(replay("easy", OFF_CENTRE));
  hasFields(app.board.state, { history: [], goal: "easy" });

  await app.open("#/scores");
  await app.press(/26 pegs/);
  await retry(app, 2);
  assert.equal((await app.reload()).title, "English");
  assert.deepEqual(app.board.state.history, QUICKEST_LOSS.slice(0, 2));

  const lobby = await app.open("#/play");
  app.one("button", /29 pegs left/);
  await lobby.resume(lobby.unfinished.find(({ jumps }) => jumps === 3));
  await app.settled();
  assert.equal(app.state.title, "English");
  hasFields(app.board.state, { history: BERGHOLT.slice(0, 3), goal: "hard" });
  app.main.open({ setup: {} });
  assert.deepEqual(app.main.state.history, QUICKEST_LOSS, "the main board is left alone");
});

test("Scores lists ten past rounds at a time, and comes back as it was left", async (t) => {
  const app = await newApp(t);
  for (let count = 0; count < 12; count++) {
    app.main.jump(QUICKEST_LOSS);
    app.main.press("Play again");
  }
  const listed = () => app.all("a", /Easy, lost/).length;
  await app.open("#/scores");
  assert.equal(listed(), 10);
  await app.press("Show more");
  app.choose("Goal", "Hard");
  await app.reload();
  assert.deepEqual([listed(), app.all("button", "Show more")], [12, []]);
  includes(app.text, "No finished rounds here yet.");
  assert.deepEqual(app.all("label", "Everyone"), [], "this site has no leaderboard");
});

test("a backup moves everything to an empty browser, however it was saved again", async (t) => {
  const [from, to] = [await newApp(t), await newApp(t)];
  from.main.jump(QUICKEST_LOSS);
  await from.press("Play again");
  from.main.jump(["d2-d4"]);
  from.changeSettings({ sound: true });
  const backup = JSON.parse(await (await from.open("#/settings")).transfer.export().text());
  const windows = `\ufeff${JSON.stringify(backup, null, "\t").replaceAll("\n", "\r\n")}`;
  const settings = await to.open("#/settings");
  await settings.transfer.import(new Blob([windows]));
  includes(to.text, "1 new round.");
  await settings.transfer.import(new Blob([Buffer.from(windows, "utf16le")]));
  includes(to.text, "0 new rounds.");
  assert.equal(to.ask("history", null).length, 1);
  assert.deepEqual([to.main.state.history, to.settings.sound], [["d2-d4"], true]);
});

test("a backup holds the leaderboard's secret only when the player moves their identity", async (t) => {
  const leaderboard = "https://example.org/";
  const [from, to] = [await newApp(t, { leaderboard }), await newApp(t, { leaderboard })];
  const secretOf = (app) => app.ask("account", [leaderboard, "none"]).player;
  from.main.jump(QUICKEST_LOSS);
  const secret = secretOf(from);
  const holdsSecret = async () => (await from.state.transfer.export().text()).includes(secret);
  await from.open("#/settings");
  await from.shows(/Move my leaderboard identity too/);
  assert.equal(await holdsSecret(), false);
  from
    .all("input")
    .findLast((it) => it.role === "switch")
    .onChange();
  assert.equal(await holdsSecret(), true);
  await (await to.open("#/settings")).transfer.import(from.state.transfer.export());
  assert.equal(secretOf(to), secret);
  await from.reload();
  assert.equal(await holdsSecret(), false);

  const alone = await newApp(t);
  await alone.open("#/settings");
  assert.doesNotMatch(alone.text, /leaderboard/);
});

test("a wrong or oversized file is named, and changes nothing", async (t) => {
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  const settings = await app.open("#/settings");
  const stored = () => [...app.store.place.at(-1)];
  const before = stored();
  assert.notDeepEqual(before, []);
  for (const [contents, cause] of [
    ["name,score\n", "not valid JSON"],
    ['{"name": "x"}', "not a Peg Solitaire backup"],
    [Buffer.from('{"name": "Bjørn"}', "latin1"), "not UTF-8 text"],
    [Buffer.alloc(16_000_001), "at most 16 MB"],
  ]) {
    await settings.transfer.import(new Blob([contents]));
    assert.match(settings.transfer.outcome.text, new RegExp(`${cause}.*Nothing was changed.$`));
  }
  assert.deepEqual(stored(), before);
});

test("Settings is in the chosen language at once", async (t) => {
  const app = await newApp(t);
  await (await app.open("#/settings")).chooseLanguage("th");
  assert.deepEqual([app.state.title, app.one("select", "ภาษา").value], ["การตั้งค่า", "th"]);
});

test("each of a browser's tags for Norwegian gets Bokmål, and an unknown language English", () => {
  for (const [languages, expected] of [
    ...["nb", "nb-NO", "no", "nn", "nn-NO"].map((it) => [[it], "nb"]),
    [["ja-JP", "th-TH", "en"], "th"],
    ...["TH", " th_TH ", "th-Thai-TH-u-nu-thai"].map((it) => [["", "pt_BR", it], "th"]),
    [["xx-XX"], "en"],
  ]) {
    Object.defineProperty(navigator, "languages", { value: languages, configurable: true });
    assert.equal(chooseLanguage(), expected, String(languages));
  }
});

/** Drives the lesson on show. */
function lessonOf(app) {
  const { controller, t } = app.state;
  const play = (jumps) => jumps.split(/[ -]/).forEach((hole) => controller.tap(hole));
  const press = async (key) => {
    controller.model.tools.find((it) => it.label === t(key) && !it.hidden).run();
    await app.settled();
  };
  const solve = (id, jumps) => {
    includes(app.text, t(`step.${id}`));
    play(jumps);
    includes(app.text, t(`step.${id}.done`));
  };
  return { t, play, press, solve };
}

for (const language of languageIds()) {
  test(`in ${language}, a newcomer plays the tutorial and the first lesson`, async (context) => {
    const app = await newApp(context, { language });
    await app.press(app.t("tutorial.start"));
    const { t, press, solve } = lessonOf(app);
    for (const [id, jumps] of [
      ["first", "d6-d4"],
      ["turns", "b5-d5 d4-d6"],
      ["straight", "a4-c4"],
      ["middle", "a3-c3 d3-b3 g3-g5"],
      ["lost", "g3-g5"],
      ["steer", "b5-d5 d6-d4"],
    ]) {
      await press("do.next");
      solve(`tutorial-${id}`, jumps);
    }
    for (const key of ["do.next", "do.forward"]) await press(key);
    includes(app.state.controller.model.labels.hole("d5"), t("hole.empty"));
    await press("do.play");
    assert.deepEqual(app.ups, ["#/"]);

    await app.open("#/learn");
    await app.press(t("course.start"));
    const lesson = lessonOf(app);
    lesson.solve("three-shown", "d6-d4 b5-d5 d4-d6");
    await lesson.press("do.next");
    assert.equal(app.address, "#/learn/three/2");
    lesson.solve("three-turned", "e2-e4 g3-e3 e4-e2");
    await lesson.press("do.next");
    lesson.solve("three-opening", "f4-d4 e6-e4 d4-f4");
    await lesson.press("do.nextLesson");
    assert.equal(app.address, "#/learn/six/1");
    await app.open("#/learn");
    assert.equal(app.all("span", t("course.finished")).length, 2);
    await app.open("#/");
    assert.equal(app.main.text(), app.t("tip.start"));
  });
}

test("a wrong jump in a lesson gets its reason and a retry", async (context) => {
  const app = await newApp(context);
  await app.open("#/learn/stranded");
  const { t, play, press, solve } = lessonOf(app);
  play("d6-d4");
  includes(app.text, "No jump is left, and 3 pegs");
  await press("do.retry");
  play("b5-c4");
  includes(app.text, t("refusal.notInLine"));
  await press("tool.hint");
  includes(app.text, "The arrow goes from e5 to c5.");
  solve("stranded-near", "e5-c5 b5-d5 d6-d4");
});

test("any perfect game passes from memory, which leads to a game on Hard", async (context) => {
  const app = await newApp(context);
  app.main.jump(["d2-d4", "f3-d3"]);
  await app.open("#/learn/memory/2");
  const { t, play, press } = lessonOf(app);
  play(BERGHOLT.slice(0, 10).join(" "));
  includes(app.text, t("offPlan"));
  play(BERGHOLT.slice(10).join(" "));
  includes(app.text, "A perfect game from memory!");
  hasFields(app.main.state, { history: ["d2-d4", "f3-d3"], assisted: false });
  await press("do.play");
  hasFields(app.main.state, { board: "english", goal: "hard", history: [] });
  assert.deepEqual([app.ups, app.ask("history", null)], [["#/"], []]);
});

test("Bergholt's solution plays through, and steps back", async (context) => {
  const app = await newApp(context);
  await app.open("#/learn/bergholt");
  const { t, press } = lessonOf(app);
  context.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  await press("do.run");
  for (let second = 0; second < 30; second++) context.mock.timers.tick(1000);
  includes(app.text, t("step.bergholt-game.done"));
  await press("do.backward");
  includes(app.text, "Jump 30 of 31 · move 17 of 18");
});
