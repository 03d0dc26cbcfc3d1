/** Uses what `cargo xtask release` wrote as a site owner would: in an empty folder elsewhere. */

import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "../browser/support/fixtures.js";
import { Game, holdClock } from "../browser/support/game.js";
import { BERGHOLT } from "../browser/support/lines.js";
import { run, startProgram } from "../browser/support/programs.js";

const FILES = resolve("target/release-files");
const file = (start) =>
  join(
    FILES,
    readdirSync(FILES).find((name) => name.startsWith(start)),
  );

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "peg-release-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

function unpack(start, folder) {
  run("tar", ["-xzf", file(start)], folder);
  return join(folder, readdirSync(folder)[0]);
}

function install(folder, ...packages) {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--no-audit", ...packages], folder);
}

/** Takes a hint, which needs the worker, and then plays a perfect game. */
async function play(page, address, { isRanked = false } = {}) {
  const pass = await holdClock(page);
  const game = await new Game(page).open(address);
  if (isRanked) await game.awaitLeaderboard();
  await game.button("Hint").tap();
  await expect(game.message).toContainText("ringed peg");
  await game.pressJumps(BERGHOLT.slice(0, 1));
  await pass(60_000);
  await game.pressJumps(BERGHOLT.slice(1));
  await expect(game.banner).toContainText("A perfect game!");
  return game;
}

async function serving(program, args, cwd, use) {
  const server = await startProgram(program, args, { cwd });
  await use(server.origin).finally(server.stop);
}

const playInstalled = (page, folder) =>
  serving(join(folder, "node_modules/.bin/peg-solitaire"), ["--port", "0"], folder, (origin) =>
    play(page, origin),
  );

test("the checksums cover every file", () => {
  const names = readdirSync(FILES).filter((name) => name !== "SHA256SUMS");
  const sum = (name) =>
    createHash("sha256")
      .update(readFileSync(join(FILES, name)))
      .digest("hex");
  expect(names).toHaveLength(3);
  expect(readFileSync(file("SHA256SUMS"), "utf8")).toBe(
    names.map((name) => `${sum(name)}  ${name}\n`).join(""),
  );
});

test("the site's archive plays on a static host", async ({ page, host, folder }) => {
  host.mounts = { "/pegs/": unpack("peg-solitaire-site", folder) };
  await play(page, `${host.origin}/pegs/`);
});

test("the server's archive serves the game and ranks a round", async ({ page, folder }) => {
  const home = unpack("peg-leaderboard", folder);
  const flags = ["--listen", "127.0.0.1:0", "--site", "site"];
  await serving(join(home, "peg-leaderboard"), flags, home, async (origin) => {
    const game = await play(page, origin, { isRanked: true });
    await expect(game.banner).toContainText("On the leaderboard as");
  });
});

test("the tarball installs and plays", async ({ page, folder }) => {
  install(folder, file("peg-solitaire-element"));
  await playInstalled(page, folder);
});

for (const version of [7, 8]) {
  test(`Vite ${version} serves and builds it in Vue, as documented`, async ({
    page,
    host,
    folder,
  }) => {
    cpSync("tests/release-files/vue-site", folder, { recursive: true });
    install(
      folder,
      file("peg-solitaire-element"),
      `vite@${version}`,
      "vue@3",
      "@vitejs/plugin-vue@6",
    );
    const vite = createRequire(join(folder, "package.json")).resolve("vite");
    const { build, createServer } = await import(pathToFileURL(vite));
    const server = await createServer({ root: folder, server: { host: "127.0.0.1", port: 0 } });
    try {
      const game = await play(page, (await server.listen()).resolvedUrls.local[0]);
      await expect(page.locator("output")).toHaveText("won");
      expect((await game.state()).goal).toBe("hard");
    } finally {
      await server.close();
    }

    await build({ root: folder, logLevel: "warn" });
    host.mounts = { "/": join(folder, "dist") };
    host.headers = {
      "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'",
    };
    await play(page, host.origin);
    expect(page.workers()).toHaveLength(1);
  });
}

test("the last commit installs from its git URL, and plays", async ({ page, folder }) => {
  const commit = run("git", ["rev-parse", "HEAD"]).trim();
  install(folder, `git+${pathToFileURL(".")}#${commit}`);
  await playInstalled(page, folder);
});
