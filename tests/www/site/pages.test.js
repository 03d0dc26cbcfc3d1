import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import sharp from "sharp";
import { readLanguages } from "../../../xtask/web/locales.ts";
import { addPages } from "../../../xtask/web/pages.ts";
import { Site } from "../../../xtask/web/site.ts";

const previewTag = (page, name) => new RegExp(`"og:${name}" content="(.*?)"`).exec(page)?.[1];

test("the app and the reading pages name a picture for link previews", async () => {
  for (const path of ["index.html", "th/rules.html"]) {
    const page = readFileSync(`dist/${path}`, "utf8");
    assert.ok(/<title>(.*?)<\/title>/.exec(page)[1].includes(previewTag(page, "title")));
    assert.match(previewTag(page, "description"), /\S/);
    const picture = join("dist", path, "..", previewTag(page, "image"));
    const { width, height } = await sharp(picture).metadata();
    assert.deepEqual([width, height], [1200, 630]);
  }
});

test("the build takes a new language's folder, and refuses an incomplete one", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "peg-locales-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync("www/locales/en", `${folder}/en`, { recursive: true });
  cpSync("www/locales/nb", `${folder}/da`, { recursive: true });
  process.env.SITE_URL = "https://example.org/game";
  const build = async () => {
    const site = new Site();
    await addPages(site, readLanguages(folder), "icon.svg", folder);
    return site.files.get("da/rules.html");
  };
  const page = await build();
  assert.ok(page.includes('hreflang="da" href="https://example.org/game/da/rules.html"'));
  assert.equal(previewTag(page, "url"), "https://example.org/game/da/rules.html");
  assert.equal(previewTag(page, "image"), "https://example.org/game/preview.png");

  const rules = `${folder}/da/pages/rules.md`;
  writeFileSync(rules, readFileSync(rules, "utf8").replace(/^!\[.*/m, ""));
  await assert.rejects(build, /da\/pages\/rules\.md must have these diagrams/);
  rmSync(rules);
  await assert.rejects(build, /da\/pages\/rules\.md is missing/);
});

test("French needs no plural form for millions, but its `one` must show a count of 0", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "peg-locales-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const read = (french) => {
    for (const [id, pegs] of [
      ["en", { one: "One peg", other: "{count} pegs" }],
      ["fr", french],
    ]) {
      mkdirSync(join(folder, id), { recursive: true });
      writeFileSync(join(folder, id, "language.json"), "{}");
      writeFileSync(join(folder, id, "app.json"), JSON.stringify({ pegs }));
    }
    return readLanguages(folder).map(({ id }) => id);
  };
  const other = "{count} pions";
  assert.deepEqual(read({ one: "{count} pion", other }), ["en", "fr"]);
  assert.throws(() => read({ other }), /lacks the plural form "one"/);
  assert.throws(() => read({ one: "Un pion", other }), /"one", which serves both 0 and 1/);
});
