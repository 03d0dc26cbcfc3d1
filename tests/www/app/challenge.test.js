import assert from "node:assert/strict";
import { test } from "node:test";
import { renderToString } from "preact-render-to-string";
import { h } from "preact";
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

const { Scorecard } = await import("../../../www/app/screens/play/scorecard.tsx");

const banner = (app) => app.board.round.model.status.banner;
const toBeat = (app) => app.board.round.model.message.title;
const linkIn = (text) => text.slice(text.indexOf("#/s/"));

/** Presses the result's button, on a device that has a share sheet. Resolves to what it is given. */
async function share(app, label = "Share") {
  const [{ address }, shared] = [app, []];
  navigator.share = async ({ text }) => void shared.push(text);
  await app.press(label).finally(() => delete navigator.share);
  assert.deepEqual([app.address, shared.length], [address, 1]);
  return shared[0];
}

function challenge(setup, jumps, more = {}) {
  const result = { round: { setup, jumps }, tag: null, elapsedMs: 130_000, assisted: false };
  return linkTo({ result: { ...result, ...more } });
}

function scorecard({ t, state }) {
  const html = renderToString(h(Scorecard, { t, duel: state.challenge.duel() }));
  return html.replace(/<\/d[td]>/g, "|").replace(/<[^>]*>/g, "");
}

test("a friend sees what to beat, plays that game, sees both results and answers", async (t) => {
  const [sender, friend] = [await newApp(t), await newApp(t)];
  sender.main.jump(QUICKEST_LOSS);
  const text = await share(sender);
  assert.match(
    text,
    /^Peg Solitaire · English · ⚪ 26 pegs left · 0:\d\d\nCan you beat that\? http/,
  );

  assert.equal((await friend.open(linkIn(text))).title, "Full game · English");
  includes(toBeat(friend), "Beat your friend: 26 pegs left · 0:");
  assert.equal(friend.board.control("Watch their game"), undefined);
  friend.board.jump(OFF_CENTRE);
  hasFields(banner(friend), { title: "You win!", detail: "You left fewer pegs." });
  assert.match(scorecard(friend), /^You, winner\|1 peg left 0:\d\d\|Your friend\|26 pegs left 0:/);
  includes(friend.board.news.at(-1).alsoSaid.join(), "Your friend: 26 pegs left");
  assert.deepEqual(friend.main.state.history, []);
  await friend.reload();
  assert.equal(banner(friend).title, "You win!");
  await friend.press("Watch their game");
  hasFields(friend.board.reviewing, { jumps: QUICKEST_LOSS, fromStart: true });

  await sender.open(linkIn(await share(friend, "Reply")));
  sender.board.jump(QUICKEST_LOSS);
  assert.equal(banner(sender).title, "Your friend wins");
  await sender.press("Play again");
  includes(toBeat(sender), "Beat your friend: 1 peg left");
  sender.board.jump(BERGHOLT);
  hasFields(banner(sender), { title: "You win!", detail: "Your last peg hit the target." });
});

test("every kind of game is shared from its result, and opens under its own name", async (t) => {
  setTime(t, "2026-12-25T08:00");
  const triangle = find("fewest", { board: "triangle" });
  const custom = { pegs: ["c4", "d4"], target: "e4", goal: "hard" };
  for (const [address, jumps, title, figures] of [
    ["#/daily/2026-12-25", find("daily", "2026-12-25").solution, /^Dec 25/, "Solved · 6 moves"],
    ["#/puzzles/cross", find("puzzle", "cross").solution, /^Cross/, "Solved · 5 moves"],
    ["#/fewest", BERGHOLT, /^Fewest moves$/, "Solved · 18 moves"],
    ["#/fewest", QUICKEST_LOSS, /^Fewest moves$/, "26 pegs left · 6 moves"],
    [linkTo({ round: { setup: custom, jumps: [] } }), ["c4-e4"], /^Custom puzzle$/, "Perfect · 0:"],
    [challenge(triangle.setup, triangle.solution), triangle.solution, /Triangle$/, "Perfect · 0:"],
  ]) {
    const [sender, friend] = [await newApp(t), await newApp(t)];
    await sender.open(address);
    sender.board.jump(jumps);
    const text = await share(sender, sender.state.challenge ? "Reply" : "Share");
    assert.doesNotMatch(text, /[a-i]\d-[a-i]\d/);
    assert.match((await friend.open(linkIn(text))).title, title);
    includes(toBeat(friend), `Beat your friend: ${figures}`);
    friend.board.jump(jumps);
    assert.equal(friend.state.challenge.duel().decider, "time");
  }
});

test("a daily's challenge counts for the streak, and warns before it gives the way away", async (t) => {
  setTime(t, "2026-12-25T08:00");
  const { setup, solution, tag } = find("daily", "2026-12-25");
  const link = challenge(setup, solution, { tag });
  const app = await newApp(t);
  await app.open(link);
  while (app.board.state.status === "playing") app.board.jump(app.board.state.legal.slice(0, 1));
  assert.equal(banner(app).title, "Your friend wins");
  await app.press("Watch their game");
  includes(app.text, "This replay gives away the daily puzzle");
  await app.open(link);
  await app.press("Play again");
  app.board.jump(solution);
  hasFields(banner(app), { title: "You win!", detail: "You were quicker." });
  assert.equal(app.board.state.assisted, false);
  assert.deepEqual(app.ask("progress", null).onTheDay, ["2026-12-25"]);
});

test("a result with help says so, and does not beat one without", async (t) => {
  const app = await newApp(t);
  await app.open(challenge({}, BERGHOLT, { assisted: true }));
  includes(toBeat(app), "Beat your friend: Perfect · 2:10 · assisted");
  app.board.jump(QUICKEST_LOSS);
  hasFields(banner(app), { title: "No winner", detail: "The better round had help." });
  assert.match(
    scorecard(app),
    /^You\|26 pegs left 0:\d\d\|Your friend\|Perfect 2:10 · assisted\|$/,
  );
});

test("a challenge that was left unfinished goes on as a challenge", async (t) => {
  const app = await newApp(t);
  await app.open(challenge({}, BERGHOLT));
  app.board.jump(["d2-d4"]);
  const [{ origin }] = app.ask("unfinished", null);
  await app.open(`#/round/${origin}`);
  assert.deepEqual(app.board.state.history, ["d2-d4"]);
  includes(toBeat(app), "Beat your friend: Perfect · 2:10");
});

test("where the share sheet is refused, the text is there to copy", async (t) => {
  const app = await newApp(t);
  app.main.jump(QUICKEST_LOSS);
  t.after(() => delete navigator.share);
  navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  await app.press("Share");
  assert.equal(app.address, "#/");
  navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
  await app.press("Share");
  includes(app.one("textarea", "Your result").value, "26 pegs left");
  includes(app.one("textarea", "The jumps as text").value, QUICKEST_LOSS.join(", "));
});
