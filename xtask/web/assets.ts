/** The files that scripts fetch by name, and the modules that know where each one lies. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { script } from "./bundle";
import { type Language, languagesModule } from "./locales";
import { type Site, writeFile } from "./site";

const MODULES = ["game.wasm", "opening.wasm", "store.wasm", "catalog.wasm", "coach.wasm"];

/** The files that the element never uses. They are listed apart, so no site bundles them. */
const APP_ONLY = /^opening\.wasm$|\/(app|builder|learn|screens|train)\.json$/;

/**
 * Bundlers follow this exact form of `new URL`, and copy the file into their own build. Unless told
 * not to, Vite makes a small one a `data:` address, which a page's policy may forbid.
 */
function table(assets: [name: string, path: string][]): string {
  const lines = assets.map(
    ([name, path]) =>
      `  "${name}": () => new URL("./${basename(path)}?no-inline", import.meta.url),\n`,
  );
  return `{\n${lines.join("")}}`;
}

/** Returns each asset's path by its name, and the paths of those that the element fetches. */
export async function addAssets(
  site: Site,
  languages: Language[],
): Promise<{ assets: Map<string, string>; ofElement: string[] }> {
  const assets = new Map<string, string>();
  const add = (name: string, contents: string | Uint8Array): void => {
    const offline = !name.endsWith("/builder.json");
    assets.set(name, site.addHashed(name, contents, { offline }));
  };
  for (const name of MODULES) add(name, readFileSync(`www/generated/${name}`));
  add("coach-worker.js", await script("www/engine/coach-worker.ts"));
  for (const { id, catalogues } of languages) {
    for (const [name, messages] of Object.entries(catalogues))
      add(`${id}/${name}.json`, JSON.stringify(messages));
  }

  const ofApp = [...assets].filter(([name]) => APP_ONLY.test(name));
  const ofElement = [...assets].filter(([name]) => !APP_ONLY.test(name));
  writeFile(
    "www/generated/assets.ts",
    `export const ASSETS: Record<string, () => URL> = ${table(ofElement)};\n`,
  );
  writeFile(
    "www/generated/app-assets.ts",
    `import { ASSETS } from "./assets";\nObject.assign(ASSETS, ${table(ofApp)});\n`,
  );
  writeFile("www/generated/languages.ts", languagesModule(languages));
  return { assets, ofElement: ofElement.map(([, path]) => path) };
}
