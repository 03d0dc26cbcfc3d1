import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { h } from "preact";
import { render } from "preact-render-to-string";
import "../support.js";
import { GameForm, LookForm } from "../../../www/builder/form.tsx";
import { colourRules, coloursOf, LOOK_COLOURS } from "../../../www/builder/colours.ts";
import { Paper } from "../../../www/builder/paper.tsx";
import { Builder } from "../../../www/builder/state.ts";
import { loadBuilderWords } from "../../../www/builder/words.ts";
import { startToken } from "../../../www/engine/boards.ts";
import { loadCatalog } from "../../../www/engine/catalog.ts";
import { generate } from "../../../www/engine/generate.ts";
import { CONTROLS } from "../../../www/play/round-context.ts";
import { LOOKS } from "../../../www/ui/styles.ts";

await loadCatalog();
const t = await loadBuilderWords("en");
const CROSS = ["d2", "c3", "d3", "e3", "d4", "d5"];

const kept = (value) => ({ read: () => value, write: (it) => (value = it) });

/** `until(isSo)` resolves at the first redraw after which `isSo()` holds. */
function open({ token, series = { entries: kept(), settings: kept() } } = {}) {
  let redrawn = () => undefined;
  const builder = new Builder({
    t,
    redraw: () => redrawn(),
    address: `https://example.org/pegs/builder.html${token ? `#puzzle=${token}` : ""}`,
    visit: kept(),
    whileEditing: kept(),
    series,
  });
  const until = (isSo) => new Promise((resolve) => (redrawn = () => isSo() && resolve())());
  return { builder, until, judged: () => until(() => builder.appraisal.verdict !== "thinking") };
}

const openPegs = (pegs) => open({ token: startToken({ pegs, target: "d4" }) });
const markup = (view, builder) => render(h(view, { builder }));

test("a puzzle's snippet waits for its solution, and has no goal picker unless asked", async () => {
  const { builder, judged } = openPegs(CROSS);
  assert.equal(builder.snippet, "");
  await judged();
  assert.match(builder.appraisal.verdictText, /^It can be won\. Par is 5 moves, the fewest/);
  assert.match(
    builder.snippet,
    /goal="hard" solution=".*-d4" controls="status undo restart hint review"/,
  );
  builder.choose({ controls: CONTROLS });
  assert.match(builder.snippet, /controls="status goal /);
});

test("a hopeless puzzle gets no snippet, but can be a diagram", async () => {
  const { builder, judged } = openPegs([...CROSS, "a3"]);
  await judged();
  assert.match(builder.appraisal.verdictText, /^No jumps can win it/);
  assert.equal(builder.snippet, "");
  builder.choose({ mode: "replay" });
  assert.deepEqual([builder.snippet, builder.preview.get("mode")], ["", "diagram"]);
  builder.choose({ mode: "diagram" });
  assert.match(builder.snippet, /mode="diagram" pegs="d2 a3 /);
});

test("a link that cannot be read is named, and the builder opens on the full game", () => {
  const { builder } = open({ token: "nonsense" });
  assert.match(builder.linkFault, /link/);
  assert.match(builder.snippet, /<peg-solitaire class="pegs-\w+">/);
});

test("a daily keeps a streak unless the owner says no, and has no board or goal to choose", () => {
  const { builder } = open();
  assert.doesNotMatch(builder.snippet, /storage-key/);
  builder.choose({ daily: true });
  assert.match(builder.snippet, / daily storage-key="pegs-\w+"/);
  assert.ok(!builder.preview.has("storage-key"));
  const form = markup(GameForm, builder);
  assert.match(form, /Remember[^]*?<input[^>]* checked[^]*Coordinates/i);
  for (const name of ["Board", "Goal"])
    assert.match(form, new RegExp(`aria-label="${name}"[^>]* disabled`));
  builder.choose({ asFrame: true });
  assert.match(builder.snippet, /storage-key=[^]*allow-same-origin/);
  builder.choose({ saves: false });
  assert.doesNotMatch(builder.snippet, /storage-key|allow-same-origin/);
});

test("a daily in a frame is told its page's address, however that was typed", () => {
  const { builder } = open();
  const page = () => new URLSearchParams(/#(.*?)"/.exec(builder.snippet)[1].replaceAll("amp;", ""));
  builder.choose({ daily: true, asFrame: true });
  for (const [typed, sent] of [
    ["", null],
    [" https://blog.example/?p=1&lang=th ", "https://blog.example/?p=1&lang=th"],
    ["www.blog.example/pinnekabal", "https://www.blog.example/pinnekabal"],
    ["my blog", null],
    ["javascript:a.b", null],
  ]) {
    builder.choose({ page: typed });
    assert.equal(page().get("page"), sent);
  }
  builder.choose({ page: "blog.example", daily: false });
  assert.doesNotMatch(builder.snippet, /blog/);
});

test("the colours reach the script, the frame and the file", () => {
  const { builder } = open();
  builder.choose({ colours: { wood: "#000000", accent: "#ffff00" } });
  assert.match(
    builder.snippet,
    /--peg-wood: #000000; --peg-accent: #ffff00; --peg-on-accent: #000 /,
  );
  assert.match(colourRules(builder.choices), /\.wood stop { stop-color: rgb\(20,19,17\)/);
  assert.match(markup(LookForm, builder), /Same as the page/);
  builder.choose({ asFrame: true });
  assert.match(builder.snippet, /#wood=000000&amp;accent=ffff00&amp;on-accent=000"/);
  assert.match(markup(LookForm, builder), /visitor’s browser/);
});

test("a look reaches the preview, the snippets and the file, and a flat one has no shading", () => {
  const { builder } = open();
  assert.doesNotMatch(builder.snippet, /look=/);
  builder.choose({ colours: { wood: "#000000", accent: "#ff0000" } });
  builder.chooseLook("flat");
  assert.equal(builder.preview.get("look"), "flat");
  for (const snippet of [builder.snippet, builder.seriesSnippet])
    assert.match(snippet, / look="flat"/);
  assert.deepEqual(coloursOf(builder.choices), {
    wood: "#dfe6f0",
    marble: "#ff0000",
    accent: "#ff0000",
  });
  const stops = colourRules(builder.choices).matchAll(/stop-color: (\S+)/g);
  assert.deepEqual(
    new Set([...stops].map((it) => it[1])),
    new Set(["rgb(223,230,240)", "rgb(255,0,0)", "#ff0000"]),
  );
});

test("the builder's colours are those of each look in the light theme", () => {
  const read = (name) => readFileSync(`www/ui/${name}.css`, "utf8");
  const rules = read("looks").split(/^(?=\[data-look=)/m);
  rules[0] = rules[0].replace("var(--wood)", /--wood: (.*);/.exec(read("theme"))[1]);
  assert.equal(rules.length, LOOKS.length);
  for (const look of LOOKS) {
    const own = rules.find((it) => it.includes(`--material: ${look};`));
    for (const [name, colour] of Object.entries(LOOK_COLOURS[look])) {
      const first = new RegExp(`--${name === "wood" ? "board" : name}: .*?(#\\w+)`);
      const [, inStyles] = first.exec(own) ?? first.exec(rules[0]);
      assert.equal(inStyles.replace(/^#fff$/, "#ffffff"), colour, `${look} ${name}`);
    }
  }
});

test("a diagram's download rings the target just where its snippet names one", () => {
  const { builder } = open();
  for (const [puzzle, target] of [
    ["", undefined],
    ["cross", "d4"],
  ]) {
    for (const goal of ["easy", "hard"]) {
      builder.choosePuzzle(puzzle);
      builder.choose({ goal, mode: "diagram" });
      const named = /target="(\w+)"/.exec(builder.snippet)?.[1];
      assert.deepEqual([named, builder.picture.target], [target, target]);
    }
  }
});

test("the series takes each puzzle once, outlasts the page, and prints in the readers' language", async () => {
  const series = { entries: kept([{ setup: { board: "chess" } }, null]), settings: kept() };
  const { builder, judged, until } = open({ series });
  for (const puzzle of ["cross", "plus", "cross"]) {
    builder.choosePuzzle(puzzle);
    await judged();
    await builder.addToSeries();
  }
  const paper = markup(Paper, open({ series }).builder);
  assert.match(
    paper,
    /no jump is diagonal[^]*1\. Par 5 · Steady[^]*2\. Par \d[^]*-d4<\/span> \(5 moves\)[^]*-d4<\/span> \(\d moves\)/,
  );
  assert.equal(paper.split("<figure>").length - 1, 2);
  builder.choose({ language: "nb" });
  await until(() => builder.paperWords.language === "nb");
  assert.match(markup(Paper, builder), /lang="nb"><article><h1>Pinnekabal[^]*<h1>Løsninger/);
});

test("Copy says what came of it, until the snippet changes", async () => {
  const { builder } = open();
  await builder.copy(() => Promise.reject(new Error("refused")));
  assert.match(builder.copyNote, /with your keyboard/);
  await builder.copy(async (text) => assert.equal(text, builder.snippet));
  assert.equal(builder.copyNote, "Copied.");
  builder.choose({ sound: true });
  assert.equal(builder.copyNote, "");
});

test("a puzzle shows its level and its number of solutions", async () => {
  const { builder, until } = openPegs(CROSS);
  await until(() => builder.appraisal.grade.solutions !== undefined);
  assert.match(builder.appraisal.gradeText, /^Level: Steady\. It has 2 solutions/);
  builder.choosePuzzle("");
  assert.equal(builder.appraisal.gradeText, "");
});

test("a sheet that an earlier release gathered opens as the series", () => {
  const setup = { board: "english", goal: "classic", pegs: ["d2", "d3"], target: "d4" };
  const entries = kept([{ setup, text: "d2-d4", par: 1, exact: true }]);
  const { builder } = open({ series: { entries, settings: kept() } });
  assert.deepEqual(JSON.parse(builder.series.file), {
    puzzles: [{ ...setup, par: 1, solution: "d2-d4" }],
  });
});

test("a series is made, rearranged and dated, and gives a pack and one snippet", async () => {
  const stored = { entries: kept(), settings: kept() };
  const { builder } = open({ series: stored });
  const { series, maker } = builder;
  const pack = () => JSON.parse(series.file);
  series.set({ count: "3", level: "steady", unique: true, board: "french", seed: "5" });
  await maker.make(builder.seriesBoard);
  assert.equal(maker.outcome.text, "Made 3 puzzles.");
  const order = { count: 3, level: "steady", unique: true, board: "french", seed: 5 };
  assert.deepEqual(pack(), await generate(order));

  const [first, second, third] = pack().puzzles;
  series.set({ title: ' "Week" <b> ', from: "2027-01-04" });
  series.change(series.entries[0], { date: "2027-12-24" });
  series.move(series.entries[0], 1);
  series.move(series.entries[0], -1);
  assert.deepEqual(pack(), {
    title: '"Week" <b>',
    puzzles: [
      { ...second, date: "2027-01-04" },
      { ...first, date: "2027-12-24" },
      { ...third, date: "2027-01-18" },
    ],
  });

  const seen = new Set(pack().puzzles.map(({ pegs }) => String(pegs)));
  for (let turn = 0; turn < 3; turn++) {
    await maker.replace(series.entries[1]);
    const { pegs, board, level, date } = pack().puzzles[1];
    assert.deepEqual([board, level, date], ["french", "steady", "2027-12-24"]);
    seen.add(String(pegs));
  }
  assert.equal(seen.size, 6);

  const whole = series.file;
  series.clear();
  series.undo();
  const reopened = open({ series: stored }).builder;
  assert.equal(reopened.series.file, whole);
  assert.match(builder.seriesSnippet, / pack="puzzles.json" .*storage-key="pegs-\w+"/);
  assert.equal(reopened.seriesSnippet, builder.seriesSnippet);
  builder.choose({ asFrame: true });
  assert.match(builder.seriesSnippet, /#pack=puzzles.json[^]*allow-same-origin/);
  series.set({ every: "0" });
  assert.equal(series.dates, undefined);
});

test("a pack that the builder wrote opens again, and a faulty one changes nothing", async () => {
  const { builder: writer } = open();
  writer.series.set({
    count: "2",
    level: "gentle",
    board: "triangle",
    title: "Week",
    from: "2027-01-04",
  });
  await writer.maker.make(writer.seriesBoard);
  const { builder } = open();
  const { series } = builder;
  const openText = (...parts) => builder.openPack(new File(parts, "week.json"));
  series.set({ title: "Mine", from: "2030-01-01" });
  await openText("\ufeff", writer.series.file);
  assert.equal(builder.opened.text, "Opened 2 puzzles.");
  assert.deepEqual(JSON.parse(series.file), JSON.parse(writer.series.file));

  const whole = series.file;
  for (const [text, cause] of [
    ["<html>", /week\.json.*could not be read/],
    ['{"puzzles": [{"empty": "d4"}, {"pegs": "d4 z9"}]}', /Puzzle 2.*z9/],
  ]) {
    await openText(text);
    assert.match(builder.opened.text, cause);
    assert.equal(series.file, whole);
  }
  series.undo();
  assert.deepEqual(
    [series.entries, series.settings.title, series.settings.from],
    [[], "Mine", "2030-01-01"],
  );

  await openText('{"puzzles": [{"title": "Two", "pegs": "d2 d3", "target": "d4"}]}');
  const [{ title, solution, par }] = JSON.parse(series.file).puzzles;
  assert.deepEqual([title, solution, par], ["Two", "d2-d4", 1]);
});

test("a pack that is opened and saved keeps what its editor wrote", async () => {
  const { builder } = open();
  const { series } = builder;
  const title = "Long ".repeat(60).trim();
  const text = `{"Title": "${title}", "licence": {"name": "CC BY"}, "puzzles": [
    {"Pegs": "d2 d3", "target": "d4", "author": "Åse \\"A\\"", "id": 12345678901234567891,},
    {"title": "${title}", "pegs": "b4 c4", "target": "d4", "tags": ["easy", null], "note": ""}]}`;
  await builder.openPack(new File([text], "week.json"));
  series.move(series.entries[0], 1);
  series.read();
  const { puzzles, ...head } = JSON.parse(series.file);
  assert.deepEqual(head, { title, licence: { name: "CC BY" } });
  const [first, second] = puzzles;
  assert.deepEqual([first.title, first.tags, first.note], [title, ["easy", null], ""]);
  assert.deepEqual([second.author, second.Pegs], ['Åse "A"', undefined]);
  assert.match(series.file, /"id":12345678901234567891\b/);

  const whole = series.file;
  series.clear();
  assert.doesNotMatch(series.file, /licence/);
  series.undo();
  assert.equal(series.file, whole);
});

test("Stop keeps what was made, and an order that fails says why", async () => {
  const { builder, until } = open();
  const { series, maker } = builder;
  series.set({ count: "500", level: "gentle" });
  const making = maker.make({});
  await until(() => maker.progress?.made === 2);
  maker.stop();
  await making;
  assert.deepEqual([series.entries.length, maker.outcome.text], [2, "Made 2 puzzles."]);

  series.set({ count: "999" });
  await maker.make({});
  assert.match(maker.outcome.text, /from 1 to 998/);
  series.set({ count: "1", level: "tough" });
  await maker.make({ holes: ["a1", "b1", "c1", "d1"] });
  assert.deepEqual(maker.outcome, {
    text: "Found 0 of 1. For more, choose another level or use a larger board.",
    isProblem: true,
  });
});
