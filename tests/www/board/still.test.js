import assert from "node:assert/strict";
import { test } from "node:test";
import "../support.js";
import { markup } from "../../../www/board/file.ts";
import { distance, layOut } from "../../../www/board/layout.ts";
import { drawStill } from "../../../www/board/still.ts";
import { find, loadCatalog } from "../../../www/engine/catalog.ts";

await loadCatalog();

test("on every board, a diagram's letter stands in line with its column", () => {
  for (const { geometry } of find("boards", null)) {
    const svg = drawStill(markup, { geometry, marbles: [] }, { coordinates: true });
    const letters = [...svg.matchAll(/<text x="(.+?)" y="(.+?)">(\w)</g)].filter((it) => !+it[3]);
    assert.ok(letters.length >= 5);
    for (const [, x, y, letter] of letters) {
      const column = [...layOut(geometry).holes].filter(([hole]) => hole[0] === letter);
      const [label, top, bottom] = [{ x: +x, y: +y }, column[0][1], column.at(-1)[1]];
      const detour = distance(label, top) + distance(top, bottom) - distance(label, bottom);
      assert.ok(detour < 0.02, `${geometry.id} ${letter}`);
    }
  }
});
