/** Progress without a server: the offer to install, and copy and paste. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { BERGHOLT, find, includes, newApp, QUICKEST_LOSS, setTime } from "./support.js";

const OFFER = "This browser may clear your progress.";

/** Gives `navigator` this property for the rest of a test. */
function stub(context, name, value) {
  Object.defineProperty(navigator, name, { value, configurable: true });
  context.after(() => delete navigator[name]);
}

const line = (app) => app.main.round.model.message.text;

/** A player who has just won, in a browser that gives this answer to `persist()`. */
async function winner(context, isKept, installer = { way: "ios" }) {
  stub(context, "storage", { persist: async () => isKept });
  const app = await newApp(context, { installer });
  app.main.jump(BERGHOLT);
  await app.safekeeping.askBrowser();
  return app;
}

test("a refusal brings one offer to install, after the result and before the next round", async (t) => {
  const app = await winner(t, false);
  assert.ok(!line(app).includes(OFFER), "the result has the line to itself");
  await app.press("Play again");
  includes(line(app), OFFER);
  await app.press("Install");
  assert.match(app.text, /Copy progress below.*Add to Home Screen.*press Paste progress/);
  await app.open("#/");
  assert.ok(!line(app).includes(OFFER));
  await app.open("#/settings");
  assert.deepEqual(app.toasts, []);
});

test("the offer goes with the first jump, or with No thanks", async (t) => {
  for (const answer of [(app) => app.press("No thanks"), (app) => app.main.jump(["d2-d4"])]) {
    const app = await winner(t, false);
    await app.press("Play again");
    await answer(app);
    assert.ok(!line(app).includes(OFFER));
    app.main.round.send("restart");
    assert.ok(!line(app).includes(OFFER));
  }
});

test("a player who leaves the board gets the offer with a page, and not with a board", async (t) => {
  const install = t.mock.fn();
  const app = await winner(t, false, { way: "prompt", install });
  await app.open("#/puzzles/cross");
  assert.deepEqual(app.toasts, []);
  await app.open("#/settings");
  await app.open("#/puzzles");
  assert.equal(app.toasts.length, 1);
  includes(app.toasts[0].text, OFFER);
  app.toasts[0].action.run();
  assert.equal(install.mock.callCount(), 1);
});

test("a player who opens only the daily gets the offer before a later one's first jump", async (t) => {
  stub(t, "storage", { persist: async () => false });
  const answers = [(app) => app.press("No thanks"), (app, jumps) => app.board.jump([jumps[0]])];
  for (const answer of answers) {
    const app = await newApp(t, { installer: { way: "ios" } });
    const text = () => app.board.round.model.message.text;
    const openDaily = async (date) => {
      setTime(t, `${date}T12:00`);
      await app.open(`#/daily/${date}`);
      await app.safekeeping.prepare();
      return find("daily", date).solution;
    };
    const first = await openDaily("2026-12-21");
    assert.ok(!text().includes(OFFER), "there is nothing to lose yet");
    app.board.jump(first);
    assert.ok(!text().includes(OFFER), "the result has the line to itself");

    const second = await openDaily("2026-12-22");
    includes(text(), OFFER);
    await answer(app, second);
    assert.match(text(), /par/i);
    await openDaily("2026-12-23");
    assert.ok(!text().includes(OFFER));
  }
});

test("storage that the browser keeps brings no offer", async (t) => {
  const app = await winner(t, true);
  await app.press("Play again");
  assert.ok(!line(app).includes(OFFER));
});

test("a player whose progress has come back is no longer greeted as a newcomer", async (t) => {
  const app = await newApp(t);
  assert.ok(app.main.control("Tutorial"));
  app.changeSettings({ tutorialAnswered: true });
  app.state.refresh(false);
  await app.state.loaded;
  assert.ok(!app.main.control("Tutorial"));
});

test("an installed copy that starts empty offers pasting first, and takes the text", async (t) => {
  let clipboard;
  stub(t, "clipboard", {
    writeText: async (text) => void (clipboard = text),
    readText: async () => `Pegs\n\n${clipboard.replace(/.{70}/g, "$&\r\n").replaceAll('"', "”")}`,
  });
  const tab = await newApp(t);
  tab.main.jump(QUICKEST_LOSS);
  await tab.press("Play again");
  tab.main.jump(["d2-d4", "f3-d3"]);
  await tab.open("#/sync");
  tab.one("button", "Copy progress").onClick();
  assert.ok(clipboard, "Safari needs the write within the tap");
  await tab.shows(/Your progress is copied/);

  const installed = await newApp(t, { installer: { isInstalled: true } });
  includes(line(installed), "Played before?");
  await installed.press("Paste progress");
  for (const outcome of [/1 new round\./, /0 new rounds\./]) {
    await installed.press("Paste progress");
    await installed.shows(outcome);
  }
  assert.deepEqual(installed.all("textarea"), []);
  assert.deepEqual(installed.main.state.history, ["d2-d4", "f3-d3"]);
  await installed.open("#/");
  installed.main.round.send("restart");
  assert.doesNotMatch(line(installed), /Played before/);
});

test("a text box stands in for a clipboard that is missing or refused", async (t) => {
  const refuse = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  for (const clipboard of [undefined, { writeText: refuse, readText: refuse }]) {
    stub(t, "clipboard", clipboard);
    const [from, to] = [await newApp(t), await newApp(t)];
    from.main.jump(QUICKEST_LOSS);
    await from.open("#/sync");
    await from.press("Copy progress");
    await from.shows(/Copy all the text in the box/);
    const { value } = from.one("textarea", "Your progress as text");

    await to.open("#/sync");
    await to.press("Paste progress");
    await to.shows(/Paste into the box yourself/);
    for (const [text, outcome] of [
      ["", /no text to paste.*Nothing was changed/],
      ["Hello", /not progress from this game/],
      [value.slice(0, -40), /Part of the text is missing/],
      [value.replace("english", "English"), /was changed or cut/],
      [value, /1 new round\./],
    ]) {
      to.one("textarea", "Paste your progress here").onInput({ currentTarget: { value: text } });
      await to.shows(outcome);
    }
  }
});
