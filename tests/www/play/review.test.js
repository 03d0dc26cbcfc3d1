import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../../browser/support/known.js";
import { QUICKEST_LOSS } from "../../browser/support/lines.js";
import { BERGHOLT, drive, OFF_CENTRE } from "../support.js";
import { askCoach } from "../../../www/engine/coach.ts";
import { ReviewController } from "../../../www/play/review.ts";
import { loadMessages } from "../../../www/words/messages.ts";

const t = await loadMessages(["element", "coach"], "en");
const inApp = { lessonAddress: (id) => `#/learn/${id}` };

/** Best rises five times, and the twentieth jump takes it from 4 to 7, which loses Easy. */
const SPOILT = { setup: { goal: "easy" }, jumps: GAMES[0].jumps };

/** Three in a row and one beyond: `c4-e4` sets up the win, and `d4-b4` walks away from `f4`. */
const WALKING_AWAY = { setup: { pegs: ["c4", "d4", "f4"], goal: "classic" }, jumps: ["d4-b4"] };

/** Each of these central games on Hard is lost by its last jump. */
const onHard = (line) => ({ setup: { goal: "hard" }, jumps: line.split(" ") });
const TOO_FEW_STONES = onHard("d6-d4 b5-d5 c7-c5 e7-c7 b3-b5 d4-d6 f5-d5 d2-d4");
const LOW_TOTAL = onHard("d2-d4 d5-d3 d7-d5 f4-d4 d4-d2 e2-e4 d1-d3 e5-e3");
const TWO_ARMS = onHard("f4-d4 c4-e4 a4-c4 d6-d4 b5-d5 c7-c5 e7-c7 d4-f4 e5-e7");
const NO_CAUSE = onHard("d2-d4 d5-d3 b4-d4 d3-d5");
/** The plan's first package, and then other jumps. */
const OFF_THE_PLAN = onHard("f4-d4 e6-e4 d4-f4 g5-e5 c6-e6 c4-c6 g3-g5 e3-g3 a5-c5 c2-c4 b4-d4");

/** Bergholt's line with two jumps swapped, which breaks a move in two. */
const ROUNDABOUT = {
  setup: { goal: "hard" },
  jumps: BERGHOLT.with(8, BERGHOLT[9]).with(9, BERGHOLT[8]),
};
const WITH_PAR = { ...ROUNDABOUT, tag: "fewest:english/d4" };

async function open(round, more = {}) {
  const left = [];
  const ending = new AbortController();
  const exits = { retry: (jumps) => left.push(jumps), close: () => left.push("closed") };
  const controller = new ReviewController({ t, round, signal: ending.signal, ...exits, ...more });
  const review = drive(controller);
  await controller.start();
  const marks = () => controller.model.picture.marks;
  return {
    ...review,
    state: controller.state,
    left,
    ending,
    marks,
    title: () => controller.model.message.title,
    key: () => controller.model.key.map(({ text }) => text),
    pegs: () => controller.model.picture.marbles.filter((it) => it?.hole).length,
    badges: (kind) =>
      marks().badges.flatMap((it) => (it.kind === kind ? `${it.hole} ${it.text}` : [])),
    until: (isDone) =>
      new Promise((resolve) =>
        isDone() ? resolve() : controller.subscribe(() => isDone() && resolve()),
      ),
  };
}

test("a review opens on the losing jump, and tries again from before it", async () => {
  const { controller, press, title, text, key, marks, badges, left } = await open({
    setup: { goal: "hard" },
    jumps: OFF_CENTRE,
  });
  assert.equal(title(), "Jump 31, d3-d1, lost the game.");
  assert.equal(text(), "That took the last peg that could ever reach the centre.");
  assert.deepEqual(marks().arrows, [{ from: "d3", to: "d1", poor: true }]);
  assert.deepEqual(marks().rings.toSorted(), ["b4", "d2", "d4", "d6", "f4"]);
  assert.deepEqual(badges("gone"), ["d2 ×"]);
  assert.deepEqual(key(), ["Pegs that can reach the centre: 1 → 0", "Lost"]);
  assert.deepEqual([controller.model.showsDetails, controller.model.message.actions], [false, []]);
  press("Try again from here");
  press("Previous");
  press("Previous");
  press("Try again from here");
  controller.escape();
  assert.deepEqual(left, [OFF_CENTRE.slice(0, 30), OFF_CENTRE.slice(0, 29), "closed"]);
});

test("the review is on show before any reason is, and the reason is then spoken", async () => {
  const { news } = await open(WALKING_AWAY);
  const [first, second] = news.flatMap((it) => it.said ?? []);
  assert.equal(first, "Jump 1, d4-b4, lost the game.");
  assert.match(second, /b4 and f4 are stranded/);
});

test("a reason rings its pegs, and leads to its lesson", async () => {
  const app = await open(WALKING_AWAY, inApp);
  assert.deepEqual(app.marks().warnings, ["b4", "f4"]);
  assert.match(app.controller.model.labels.hole("f4"), /ringed$/);
  app.press("See a better jump");
  assert.equal(app.control("Lesson").href, "#/learn/stranded");

  const { press, text } = await open(WALKING_AWAY);
  press("See a better jump");
  press("Lesson");
  assert.match(text(), /^A lone peg cannot move/);
  press("Lesson");
  assert.match(text(), /^It leads to a/);
});

test("corners and stepping stones can be counted on the board, after the jump and before it", async () => {
  const { controller, press, title, text, key, marks, badges } = await open(TOO_FEW_STONES);
  assert.equal(
    text(),
    "You need a stepping stone for each of 4 corner pegs to win, and only 3 are left.",
  );
  assert.deepEqual(badges("minus"), ["a3 1", "g3 2", "a5 3", "g5 4"]);
  assert.deepEqual(badges("plus"), ["f3 1", "b5 2", "d5 3"]);
  assert.deepEqual(badges("gone"), ["d3 ×", "d2 ×"]);
  assert.deepEqual(key(), ["Corner pegs: 4", "Stepping stones: 5 → 3", "Lost"]);
  assert.match(controller.model.labels.hole("b5"), /counted: 2$/);

  press("See a better jump");
  assert.deepEqual([title(), text()], ["d6-d4 was better.", "It leads to a perfect game."]);
  assert.deepEqual(marks().arrows, [{ from: "d6", to: "d4" }]);
  assert.deepEqual([badges("plus").length, badges("gone")], [5, []]);
  assert.deepEqual(key(), ["Corner pegs: 4", "Stepping stones: 5"]);
});

test("in any other count, the weights on the pegs add up to the total that is stated", async () => {
  const { text, key, marks } = await open(LOW_TOTAL);
  const [, before, after, needed] = /from (.+) to (.+?), .* need (.+) to win\./.exec(text());
  const weights = marks().badges.filter(({ kind }) => kind !== "gone");
  const total = weights.reduce((sum, it) => sum + Number(it.text.replace("−", "-")), 0);
  assert.equal(total, Number(after));
  assert.deepEqual(key(), [`Total: ${before} → ${after}`, `Needed to win: ${needed}`, "Lost"]);
});

test("regions are shaded, and every try at clearing them is shown where it fails", async () => {
  const { controller, state, jump, press, title, text, marks, until, left } = await open(TWO_ARMS);
  assert.match(text(), /^You can no longer clear both shaded areas/);
  const shaded = marks().shades.flat().toSorted();
  assert.deepEqual(shaded, "c1 c2 c6 c7 d1 d2 d6 d7 e1 e2 e6 e7".split(" "));
  assert.match(controller.model.labels.hole("c7"), /shaded$/);

  const failures = new Set();
  for (let seed = 1; seed <= 6; seed++) {
    do {
      const { jumps } = controller.model.picture;
      jump([jumps[(seed * 7 + jumps.length * seed * seed) % jumps.length]]);
      await until(() => state.verdict.trial);
      assert.deepEqual(marks().shades.flat().toSorted(), shaded);
    } while (title() === "Try to clear the shaded holes.");
    assert.equal(title(), "This is where it fails.");
    const { kind, pegs } = state.verdict.trial.failure;
    if (pegs) assert.deepEqual([marks().warnings, /stranded/.test(text())], [pegs, true]);
    else assert.match(controller.model.key[0].text, /: 1 → 0$/);
    failures.add(kind);
    const { history, legal } = state.board.snapshot.state;
    jump(legal.slice(0, 1));
    assert.deepEqual(state.board.snapshot.state.history, history, "it goes no further");
    press("Try again from here");
    press("Back to review");
  }
  assert.deepEqual([...failures].sort(), ["count", "stranded"]);
  assert.deepEqual(left, Array(6).fill(TWO_ARMS.jumps.slice(0, -1)));
});

test("with no cause proved, it says so, shows the better jump and names no lesson", async () => {
  const { controller, state, press, control, text, marks, pegs, ending } = await open(
    NO_CAUSE,
    inApp,
  );
  const [, from, to] = /^No simple cause was found.* Better was (..)-(..)\.$/.exec(text());
  assert.deepEqual(marks(), {
    arrows: [
      { from: "d3", to: "d5", poor: true },
      { from, to },
    ],
  });
  assert.deepEqual(controller.model.asides, ["A full search finds no way to win after it."]);
  assert.equal(pegs(), 29, "both jumps are drawn where they could be made");
  press("See a better jump");
  assert.deepEqual([state.player.isPlaying, control("Lesson")], [true, undefined]);
  ending.abort();
});

test("on Easy it also says when the one-peg finish was lost", async () => {
  const { controller, title, text } = await open(SPOILT);
  assert.equal(title(), "Jump 20, c3-c5, lost the game.");
  assert.match(text(), /At least 7 pegs will be left\.$/);
  assert.deepEqual(controller.model.asides, ["The one-peg finish was lost on jump 13."]);

  const won = await open({ ...SPOILT, jumps: SPOILT.jumps.slice(0, 14) });
  assert.equal(won.title(), "Jump 13, c5-a5, lost the one-peg finish.");
});

test("a jump that loses the game and the one-peg finish together is named once", async () => {
  const { controller, title } = await open({ setup: { goal: "easy" }, jumps: QUICKEST_LOSS });
  assert.match(title(), /^Jump 6, .*, lost the game/);
  assert.deepEqual(controller.model.asides, []);
});

test("two stranded pegs are not the cause of a loss on Easy, here or in Progress", async () => {
  const { text } = await open(SPOILT);
  assert.match(text(), /^The pegs on d1 and c2 are stranded.* That is not the whole cause\./);
  const { proved, lesson } = await askCoach("study", SPOILT);
  assert.deepEqual([proved, lesson], [false, null]);
});

test("a loss says where it left the plan, and leads to Learn to win", async () => {
  const { controller, state, control, text } = await open(OFF_THE_PLAN, inApp);
  assert.equal(controller.model.asides.at(-1), "Jump 4 left the winning plan, at package 2.");
  assert.equal(control("Learn to win").href, "#/learn/");
  state.seek(4);
  assert.match(text(), /It left the winning plan, which goes on with \w\d-\w\d\.$/);

  for (const [round, setting] of [[OFF_THE_PLAN], [ROUNDABOUT, inApp], [WALKING_AWAY, inApp]])
    assert.equal((await open(round, setting)).control("Learn to win"), undefined);
});

test("a jump after the loss is not praised", async () => {
  const { state, title } = await open(SPOILT);
  state.seek(5);
  assert.match(title(), /^Jump 5, .*, was fine/);
  state.seek(SPOILT.jumps.length);
  assert.match(title(), /came too late to help/);
});

test("Thai sets the holes of a reason apart from the word that joins them", async () => {
  const { text } = await open(WALKING_AWAY, { t: await loadMessages(["element", "coach"], "th") });
  assert.match(text(), /b4 และ f4/);
});

test("both endings play by themselves, down to the pegs that they promise", async ({ mock }) => {
  const { controller, press, text, pegs } = await open(SPOILT);
  mock.timers.enable({ apis: ["setTimeout"] });
  press("See a better jump");
  for (const [label, count] of [
    ["Watch the ending", 4],
    ["Watch c3-c5", 7],
  ]) {
    press(label);
    assert.match(text(), new RegExp(` ${count} pegs`));
    for (let jump = 0; jump < 12; jump++) mock.timers.tick(900);
    assert.deepEqual([pegs(), controller.model.picture.jumps], [count, []]);
  }
  press("Back to review");
  assert.deepEqual([pegs(), controller.model.place], [12, 20]);
});

test("it plays itself, lingers on a mistake, pauses, and stops when it ends", async ({ mock }) => {
  const { state, press, ending } = await open(SPOILT);
  const after = (ms) => (mock.timers.tick(ms), state.board.place);
  mock.timers.enable({ apis: ["setTimeout"] });
  state.seek(11);
  press("Play");
  assert.deepEqual([after(900), after(900), after(4100)], [13, 13, 14]);
  press("Pause");
  assert.equal(after(9000), 14);
  press("Play");
  ending.abort();
  assert.equal(after(9000), 15);
});

test("any jump can be tried, with the best finish on each landing hole", async () => {
  const { controller, jump, press, says, until, pegs, marks, left } = await open(WALKING_AWAY);
  press("Previous");
  controller.tap("c4");
  await until(() => marks().finishes?.["d4-b4"]);
  assert.equal(marks().finishes["d4-b4"].best, 2);
  assert.match(controller.model.labels.hole("e4"), /best finish 1 peg$/);
  controller.tap("e4");
  await says(/You can still finish with 1 peg/);
  jump(["f4-d4"]);
  await says(/It ends with 1 peg/);
  press("Undo");
  assert.equal(pegs(), 2);
  press("Back to review");
  assert.deepEqual([pegs(), controller.model.place, left], [3, 0, []]);
});

test("the summary gives how long the perfect game was possible, and the accuracy", async () => {
  const figures = async (round) =>
    (await open(round)).controller.model.figures.map((it) => it.text);
  assert.deepEqual(await figures({ setup: {}, jumps: BERGHOLT }), [
    "Perfect play throughout",
    "Accuracy 100%",
  ]);
  assert.equal((await figures(SPOILT))[0], "Perfect play for 12 jumps");
  assert.equal((await figures(WALKING_AWAY))[1], "Accuracy 0%");
});

test("what is not proved is worded as likely, and never as no mistakes", async () => {
  const { state, title, text } = await open({ setup: {}, jumps: BERGHOLT.slice(0, 2) });
  const { findings } = state;
  assert.equal(title(), "No mistakes.");
  findings.review = { ...findings.review, best: [1, 1, 3], unproved: [2] };
  assert.equal(title(), "No mistake was found.");

  const slip = { index: 1, played: BERGHOLT[1], better: "c4-e4", grade: "doubt" };
  findings.review.slips = [slip];
  findings.reasons.set(1, null);
  state.seek(2);
  assert.equal(title(), "Jump 2, e6-e4, was probably a mistake.");
  assert.equal(text(), "That is not proved. c4-e4 looks better.");
  findings.review.lost = slip;
  assert.match(title(), /probably lost the game/);
});

test("with a par, each jump that cost a move is marked, and the shorter way plays", async ({
  mock,
}) => {
  const { controller, state, press, title, text, pegs } = await open(WITH_PAR);
  const { chart, figures } = controller.model;
  assert.equal(title(), "Jump 9, e3-e5, cost moves.");
  assert.equal(text(), "A perfect game now takes 19 moves, not 18. Better was c7-c5.");
  assert.deepEqual([chart.best[0], chart.best.at(-1)], [18, 19]);
  assert.deepEqual(figures, [{ text: "19 moves, where 18 would do" }]);
  state.seek(0);
  assert.equal(title(), "The start.");

  mock.timers.enable({ apis: ["setTimeout"] });
  press("Mistake");
  press("Watch the shorter way");
  for (let jump = 0; jump < 31; jump++) mock.timers.tick(900);
  assert.deepEqual([text(), pegs()], ["Move 18 of 18", 1]);
});

test("any perfect game can be asked which jumps cost moves", async () => {
  const { press, title, until } = await open(ROUNDABOUT);
  assert.equal(title(), "No mistakes.");
  press("Which jumps cost moves?");
  await until(title);
  assert.equal(title(), "Jump 9, e3-e5, cost moves.");
});

test("a cost in moves that is not proved is told apart, and Look deeper is offered", async () => {
  const { controller, state, title, text } = await open(WITH_PAR);
  const { findings } = state;
  const [detour] = findings.moves.detours;
  findings.moves = { ...findings.moves, unproved: [3, 9], detours: [{ ...detour, proved: false }] };
  assert.equal(title(), "Jump 9, e3-e5, probably cost moves.");
  assert.equal(controller.model.chart.faults[0].grade, "likelyDetour");
  for (const place of [3, 4]) {
    state.seek(place);
    assert.doesNotMatch(title(), /sound/);
    assert.match(text(), /^Whether it cost anything is not known/);
  }
  assert.equal(controller.model.deeper.action.label, "Look deeper");

  // A deeper look at both has settled neither.
  findings.proofs.push({ played: 3 }, { played: 9 });
  assert.equal(controller.model.deeper.text, "2 positions are not proved.");
  assert.equal(controller.model.deeper.action, undefined);
});

test("looking deeper settles a cost in moves, and only then is every position proved", async () => {
  const { line: jumps } = await askCoach("hint", { setup: { goal: "hard" }, jumps: [] });
  const { controller, state, title } = await open({ ...WITH_PAR, jumps });
  const grades = () => new Set(controller.model.chart.faults.map(({ grade }) => grade));
  assert.match(title(), /probably cost moves/);
  assert.match(controller.model.deeper.text, /not proved/);
  await state.lookDeeper();
  assert.equal(controller.model.deeper.text, "Every position is now proved.");
  assert.deepEqual([...grades()], ["detour"]);
});

test("looking deeper proves what the review could not, and can be stopped", async () => {
  const pegs = "d1 e1 f1 d3 e3 a4 b4 c4 d4 g4 h4 i4 c5 d5 g5 a6 b6 c6 f6 h6 i6 e7 f7 e8 f8 e9 f9";
  const { controller, until } = await open({
    setup: { board: "wiegleb", pegs: pegs.split(" ") },
    jumps: [],
  });
  const deeper = () => controller.model.deeper;
  const offers = (label) => until(() => deeper().action?.label === label);
  assert.equal(deeper().text, "1 position is not proved.");
  deeper().action.run();
  await offers("Stop");
  assert.equal(deeper().text, "Searched 0 of 1");
  deeper().action.run();
  await offers("Look deeper");
  deeper().action.run();
  await offers(undefined);
  assert.equal(deeper().text, "Every position is now proved.");
});

test("the engine grades each slip once, and the jump that lost the goal is fatal", async () => {
  const grades = async (round) =>
    (await open(round)).controller.model.chart.faults.map(({ grade }) => grade);
  const spoilt = await grades(SPOILT);
  assert.deepEqual(spoilt.toSorted(), ["fatal", ...Array(4).fill("mistake")]);
  assert.deepEqual(await grades({ setup: { goal: "hard" }, jumps: OFF_CENTRE }), ["fatal"]);
  assert.deepEqual(await grades({ setup: { goal: "classic" }, jumps: OFF_CENTRE }), []);
});
