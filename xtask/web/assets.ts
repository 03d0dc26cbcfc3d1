/** The files that scripts fetch by name, and the module that knows where each one lies. */

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { script } from "./bundle";
import { type Language, languagesModule } from "./locales";
import { type Contents, type Site, writeFile } from "./site";

/** Returns each asset's path by its name. */
export async function addAssets(site: Site, languages: Language[]): Promise<Map<string, string>> {
  const assets = new Map<string, string>();
  const add = (name: string, contents: Contents): void => {
    assets.set(name, site.addHashed(name, contents));
  };
  for (const name of readdirSync("www/generated").filter((it) => it.endsWith(".wasm"))) {
    add(name, readFileSync(`www/generated/${name}`));
  }
  add("coach-worker.js", await script("www/engine/coach-worker.ts"));
  for (const { id, catalogues } of languages) {
    for (const [name, messages] of Object.entries(catalogues))
      add(`${id}/${name}.json`, JSON.stringify(messages));
  }

  // Bundlers follow this exact form of `new URL`, and copy the file into their own build.
  const lines = [...assets].map(
    ([name, path]) => `  "${name}": () => new URL("./${basename(path)}", import.meta.url),\n`,
  );
  writeFile(
    "www/generated/assets.ts",
    `export const ASSETS: Record<string, () => URL> = {\n${lines.join("")}};\n`,
  );
  writeFile("www/generated/languages.ts", languagesModule(languages));
  return assets;
}
