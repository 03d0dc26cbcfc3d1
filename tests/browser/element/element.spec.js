import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { stored, storedKeys } from "../support/game.js";
import { BERGHOLT, QUICKEST_LOSS } from "../support/lines.js";

const setAttributes = (game, attributes) =>
  game.element.evaluate((element, changes) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return element.state;
  }, attributes);

test("a script drives the round", async ({ embed }) => {
  const game = await embed('goal="hard"');
  await test.step("methods act at once, and events carry the state", async () => {
    const events = await game.watchEvents();
    await game.call("load", { pegs: ["d5", "d6", "d3"] });
    await game.call("play", "d6-d4 d3-d5");
    await game.call("undo");
    expect(await game.state()).toEqual({
      board: "english",
      goal: "hard",
      target: "d4",
      holes: expect.arrayContaining(["c1", "e7"]),
      pegs: ["d3", "d4"],
      selected: null,
      legal: ["d3-d5", "d4-d2"],
      history: ["d6-d4"],
      status: "playing",
      perfect: false,
      assisted: true,
      moves: 1,
      elapsedMs: expect.any(Number),
    });
    await game.call("redo");
    expect((await events("peg-jump")).map((it) => it.pegs.length)).toEqual([2, 1, 1]);
    expect(await events("peg-undo")).toMatchObject([{ history: ["d6-d4"] }]);
    expect(await events("peg-end")).toMatchObject([{ status: "lost" }, { status: "lost" }]);
  });

  await test.step("a listener may call back in, and events keep their order", async () => {
    await game.call("load", {});
    const heard = await game.element.evaluate((element) => {
      const order = [];
      element.addEventListener("peg-jump", () => element.undo(), { once: true });
      for (const type of ["peg-jump", "peg-undo"]) {
        element.addEventListener(type, ({ detail }) =>
          order.push(`${type} ${detail.history.length}`),
        );
      }
      element.play("d2-d4 f3-d3 e1-e3");
      return order;
    });
    expect(heard).toEqual(["peg-jump 1", "peg-jump 2", "peg-jump 3", "peg-undo 2"]);
  });

  await test.step("a bad argument names its cause and changes nothing", async () => {
    await game.call("restart");
    await game.pressJumps(["d2-d4"]);
    for (const [method, argument, cause] of [
      ["play", "f3-d3 c3-e5", /Jump 2, c3-e5.*never a diagonal/],
      ["play", "a1-a3", /a1.*not a hole/],
      ["play", 7, /play\(\) takes text/],
      ["load", { board: "moon" }, /no board “moon”.*english/],
      ["load", { bord: "french" }, /no “bord”.*board/],
      ["load", { pegs: "d4" }, /pegs are lists/],
      ["load", { pegs: ["d4"], empty: "d1" }, /either empty or pegs/],
    ]) {
      await expect(game.call(method, argument)).rejects.toThrow(cause);
    }
    expect(await game.state()).toMatchObject({ history: ["d2-d4"], assisted: false });
  });
});

test("attributes are live, and forgive case and spaces", async ({ embed }) => {
  const game = await embed('goal=" HARD " pegs=" D2  d3 " target="D1 " theme="Dark" lang="TH"');
  expect(await game.state()).toMatchObject({ goal: "hard", pegs: ["d2", "d3"], target: "d1" });
  await expect(game.button("ย้อนกลับ")).toBeVisible();
  await expect(game.element.locator("[part=frame]")).toHaveCSS(
    "background-color",
    "rgb(21, 23, 27)",
  );
  const errors = await game.watchEvents();
  const triangle = await setAttributes(game, {
    board: "Triangle",
    pegs: null,
    target: null,
    empty: "b3",
    lang: "nb",
  });
  expect(triangle).toMatchObject({ board: "triangle", target: "c5", goal: "hard" });
  await game.tapJumps(["b5-b3"]);
  expect(await setAttributes(game, { goal: "easy" })).toMatchObject({
    goal: "easy",
    history: ["b5-b3"],
  });
  await expect(game.button("Angre")).toBeVisible();
  expect(await errors("peg-error")).toEqual([]);
});

test("a bad attribute stops nothing", async ({ embed }) => {
  const game = await embed('goal="<b>x</b>"');
  await test.step("a bad attribute is named with the allowed values, as text, and play goes on", async () => {
    await expect(game.message).toContainText(
      /goal attribute.*<b>x<\/b>.*easy, medium, classic, hard/,
    );
    await game.tapJumps(["d2-d4"]);
    await setAttributes(game, { goal: null });
    const events = await game.watchEvents();
    for (const [name, value, allowed] of [
      ["board", "moon", "english, french"],
      ["empty", "a1", "c1 d1 e1"],
      ["pegs", "d4 z9", "c1 d1 e1"],
      ["target", "44", "c1 d1 e1"],
      ["mode", "film", "play, diagram, replay"],
      ["coach", "off", "true, false"],
      ["theme", "blue", "auto, light, dark"],
      ["look", "marble", "wood, slate, alabaster, flat"],
      ["controls", "undo cheat", "status, goal, undo"],
      ["leaderboard", "ftp://x", "https://"],
    ]) {
      expect((await setAttributes(game, { [name]: value })).history).toEqual(["d2-d4"]);
      await expect(game.message).toContainText(new RegExp(`${name} attribute.*${allowed}`));
      expect((await events("peg-error")).at(-1).message).toContain(`${name} attribute`);
      await setAttributes(game, { [name]: null });
      expect(await game.history()).toEqual(["d2-d4"]);
    }
  });

  await test.step("a language that the game lacks is no fault, and the text names its own", async () => {
    const events = await game.watchEvents();
    for (const [ofPage, lang, spoken, undo] of [
      ["ja", "ja", "en", "Undo"],
      ["nn-NO", "pt_BR", "nb", "Angre"],
      ["ja", " TH_th", "th", "ย้อนกลับ"],
      ["", "", "en", "Undo"],
    ]) {
      await game.page.evaluate((it) => (document.documentElement.lang = it), ofPage);
      await setAttributes(game, { lang });
      await expect(game.button(undo).and(game.element.locator(`:lang(${spoken})`))).toBeVisible();
    }
    expect(await events("peg-error")).toEqual([]);
  });

  await test.step("a huge attribute is quoted briefly", async () => {
    for (const name of "mode theme look controls board goal pegs daily leaderboard".split(" ")) {
      await game.element.evaluate(
        (it, name) => it.setAttribute(name, `x:${"x".repeat(1e5)}`),
        name,
      );
      await expect(game.message).toContainText(`The ${name} attribute`);
      expect((await game.message.textContent()).length, name).toBeLessThan(400);
      await game.element.evaluate((it, name) => it.removeAttribute(name), name);
    }
  });
});

test("controls chooses what appears, and takes the keys with it", async ({ embed }) => {
  const game = await embed('controls="Status restart" coach');
  await game.tapJumps(["d2-d4"]);
  await game.hole("d4").press("u");
  await game.hole("d4").press("h");
  await game.call("analyze");
  await expect(game.element.locator(".tool:visible")).toHaveText(["Restart"]);
  await expect(game.element.getByLabel("Goal")).toBeHidden();
  expect(await game.state()).toMatchObject({ history: ["d2-d4"], assisted: false });
  await setAttributes(game, { controls: "none" });
  await game.call("restart");
  await game.pressJumps(QUICKEST_LOSS);
  await expect(game.element.locator(".tool:visible, [part=status]:visible")).toHaveCount(0);
  await expect(game.message).toContainText("26 pegs left");
});

test("one attribute shows the daily puzzle, by the Gregorian date", async ({ page, embed }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const game = await embed('daily lang="th"');
  const today = await game.state();
  expect(today.pegs.length).toBeLessThan(32);
  await page.clock.setFixedTime(new Date(2026, 11, 26, 0, 1));
  expect((await setAttributes(game, { theme: "dark" })).pegs).toEqual(today.pegs);
  expect((await setAttributes(game, { daily: "2026-12-24" })).pegs).not.toEqual(today.pegs);
  expect((await setAttributes(game, { daily: "2026-12-25" })).pegs).toEqual(today.pegs);
  expect(await game.call("analyze")).toMatchObject({ winnable: true });
  await setAttributes(game, { daily: "soon" });
  await expect(game.message).toContainText(/daily.*soon.*2026-12-25/);
});

test("it stores nothing unless given a key, and then only under that key", async ({
  page,
  embed,
}) => {
  const game = await embed();
  await game.pressJumps(BERGHOLT);
  expect(await stored(page)).toEqual({});
  await embed('storage-key="mine" goal="hard"');
  await game.pressJumps(["d2-d4"]);
  await game.reload();
  expect(await game.history()).toEqual(["d2-d4"]);
  expect(await storedKeys(page)).toEqual(["mine:v2:round-ID"]);
});

test("the page lays it out and themes it", async ({ page, embed }) => {
  const game = await embed();
  await test.step("custom properties and parts theme it, also while it runs", async () => {
    await expect.poll(() => game.seen("d2")).toBe("marble");
    await page.addStyleTag({
      content:
        "peg-solitaire { --peg-marble: oklch(60% 0.2 145) } ::part(undo) { border-radius: 3px }",
    });
    await expect.poll(() => game.seen("d2")).toBe("dot");
    await expect(game.button("Undo")).toHaveCSS("border-radius", "3px");
  });

  await test.step("it has a width where a flex or grid container centres it", async () => {
    for (const layout of [
      "display: flex; justify-content: center",
      "display: grid; place-items: center",
    ]) {
      await page
        .locator("body")
        .evaluate((body, css) => (body.style = `margin: 0; ${css}`), layout);
      for (const [width, expected] of [
        [360, 360],
        [900, 560],
      ]) {
        await page.setViewportSize({ width, height: 900 });
        expect((await game.element.boundingBox()).width).toBe(expected);
      }
    }
    await game.element.evaluate((element) => {
      const article = document.createElement("article");
      element.replaceWith(article);
      article.append(element);
    });
    await page.setViewportSize({ width: 360, height: 900 });
    for (const layout of ["display: flex", "display: grid"]) {
      await page
        .locator("body")
        .evaluate((body, css) => (body.style = `margin: 0; ${css}`), layout);
      expect((await game.element.boundingBox()).width, "it widens no column").toBe(360);
    }
  });
});

test("it fits its container from 240 px up, and keeps its height through a round", async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 1300, height: 900 });
  const game = await embed('lang="nb"');
  for (const width of [240, 400, 1200]) {
    await game.call("restart");
    await game.element.evaluate((element, px) => (element.style.width = `${px}px`), width);
    const box = await game.element.boundingBox();
    await game.pressJumps(BERGHOLT);
    expect(await game.element.boundingBox()).toEqual(box);
    const overflow = await game.element
      .locator(".play")
      .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    expect(overflow).toEqual([0, 0]);
  }
});

test("the manifest and the docs list exactly the element's attributes, parts and properties", async ({
  page,
  embed,
}) => {
  const game = await embed();
  const parts = () =>
    game.element.locator("[part]").evaluateAll((all) => all.flatMap((it) => [...it.part]));
  const exposed = await parts();
  await game.pressJumps(QUICKEST_LOSS);
  await game.button("Review").tap();
  await game.button("Details").tap();
  await expect(game.element.getByRole("slider")).toBeVisible();
  exposed.push(...(await parts()), "dialog", "error");
  const observed = await page.evaluate(
    () => customElements.get("peg-solitaire").observedAttributes,
  );
  const [element] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0]
    .declarations;
  const names = (kind) => element[kind].map(({ name }) => name);
  expect(names("attributes").sort()).toEqual(observed.sort());
  expect(new Set(exposed)).toEqual(new Set(names("cssParts")));
  const docs = readFileSync("docs/embedding.md", "utf8");
  const listed = ["attributes", "events", "cssParts", "cssProperties"].flatMap(names);
  expect(listed.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});
