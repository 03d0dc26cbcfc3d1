/** The files that scripts fetch by name, and the modules that know where each one lies. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { script } from "./bundle";
import { type Language, languagesModule } from "./locales";
import { type Contents, type Site, writeFile } from "./site";

/**
 * Each file is listed in the first of these modules that it matches, so that a site which bundles
 * the element carries nothing of the app's, and a first load names only what it may need.
 */
const TABLES = {
  assets: /^game\.|\/(element|coach|leaderboard|puzzles)\.json$/,
  "store-assets": /^store\./,
  "catalog-assets": /^catalog\./,
  "coach-assets": /^coach[.-]/,
  "extras-assets": /\/extras\.json$/,
  "builder-assets": /\/builder\.json$/,
  "app-assets": /./,
};
const MODULES = ["game.wasm", "store.wasm", "catalog.wasm", "coach.wasm"];
type Table = keyof typeof TABLES;

/** Returns each asset's path by its name, and the paths of those that the element fetches. */
export async function addAssets(
  site: Site,
  languages: Language[],
): Promise<{ assets: Map<string, string>; ofElement: string[] }> {
  const tables = Object.keys(TABLES) as Table[];
  const assets: { name: string; path: string; table?: Table }[] = [];
  const add = (name: string, contents: Contents): void => {
    const table = tables.find((it) => TABLES[it].test(name));
    const offline = table !== "extras-assets" && table !== "builder-assets";
    assets.push({ name, table, path: site.addHashed(name, contents, { offline }) });
  };
  for (const name of MODULES) {
    add(name, readFileSync(`www/generated/${name}`));
  }
  add("coach-worker.js", await script("www/engine/coach-worker.ts"));
  for (const { id, catalogues } of languages) {
    for (const [name, messages] of Object.entries(catalogues))
      add(`${id}/${name}.json`, JSON.stringify(messages));
  }

  for (const table of tables) {
    // Bundlers follow this exact form of `new URL`, and copy the file into their own build. Unless
    // told not to, Vite makes a small one a `data:` address, which a page's policy may forbid.
    const lines = assets
      .filter((it) => it.table === table)
      .map(
        ({ name, path }) =>
          `  "${name}": () => new URL("./${basename(path)}?no-inline", import.meta.url),\n`,
      );
    const listed = `{\n${lines.join("")}}`;
    writeFile(
      `www/generated/${table}.ts`,
      table === "assets"
        ? `export const ASSETS: Record<string, () => URL> = ${listed};\n`
        : `import { ASSETS } from "./assets";\nObject.assign(ASSETS, ${listed});\n`,
    );
  }
  writeFile("www/generated/languages.ts", languagesModule(languages));
  const element = assets.filter(
    ({ table }) => table !== "app-assets" && table !== "builder-assets",
  );
  return {
    assets: new Map(assets.map(({ name, path }) => [name, path])),
    ofElement: element.map(({ path }) => path),
  };
}
