import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { Game, holdClock } from "../support/game.js";
import { BERGHOLT } from "../support/lines.js";
import { hintAfterOutage } from "../support/outage.js";
import { npmTool, run } from "../support/programs.js";
import { writeReactSite } from "./react-site.js";

let project;

// The tarball itself is tested in Node.
test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "peg-package-"));
  writeReactSite(project, () => {
    for (const path of ["package.json", "dist"])
      cpSync(path, join(project, "node_modules/peg-solitaire-element", path), { recursive: true });
  });
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("in a Vite and React project it builds, hydrates and plays under the documented CSP", async ({
  page,
  leaderboard,
  otherHost: host,
}) => {
  run(npmTool("vite"), ["build"], project);
  host.mounts = { "/": join(project, "dist") };
  const pass = await holdClock(page);
  const connect = `connect-src 'self' ${leaderboard.origin}`;
  host.headers = { "content-security-policy": `script-src 'self' 'wasm-unsafe-eval'; ${connect}` };
  const game = new Game(page);
  await hintAfterOutage(game, () => game.open(`${host.origin}/#${leaderboard.origin}`));
  await game.pressJumps(BERGHOLT.slice(0, 1));
  await pass(60_000);
  await game.pressJumps(BERGHOLT.slice(1));
  await expect(page.locator("output")).toHaveText("won");
  await game.button("Send score").tap();
  await expect(game.banner).toContainText("On the leaderboard as");
  // React has now set `lang` to undefined.
  await expect(game.button("Play again")).toBeVisible();
  await expect(game.message).not.toContainText("attribute");
  await game.button("Review").tap();
  await expect(game.message).toContainText("No mistakes");
  expect(page.workers()).toHaveLength(1);
});
