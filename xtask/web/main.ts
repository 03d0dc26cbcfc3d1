/** Writes the static site to `dist/`, or to the folder given. The wasm must be built first. */

import { readFileSync } from "node:fs";
import { addAssets } from "./assets";
import { modules, script, styles } from "./bundle";
import { readLanguages } from "./locales";
import { addManifest } from "./manifest";
import { addServiceWorker } from "./offline";
import { fillPage, Site } from "./site";

const site = new Site();
const languages = readLanguages();
const assets = await addAssets(site, languages);
const { app, element } = await modules(site, {
  app: "www/app/main.ts",
  element: "www/element/index.ts",
});

// Naming every part here lets the browser fetch them side by side.
site.add("peg-solitaire.js", element.map((path) => `import "./${path}";\n`).join(""));

const { name, description } = languages[0]?.catalogues.app as Record<
  "name" | "description",
  string
>;
const icons = await addManifest(site, name, description);
site.add(
  "index.html",
  fillPage(readFileSync("www/app/index.html", "utf8"), { name, description, ...icons }, [
    `<script>${await script("www/app/early.ts")}</script>`,
    `<style>${styles("www/app/app.css")}</style>`,
    `<link rel="preload" href="${assets.get("game.wasm")}" as="fetch" crossorigin>`,
    ...app.slice(1).map((path) => `<link rel="modulepreload" href="${path}">`),
    `<script type="module" src="${app[0]}"></script>`,
  ]),
);

const command = await script("www/bin/serve.ts", {
  platform: "node",
  format: "esm",
  target: "node20",
});
site.add("serve.mjs", `#!/usr/bin/env node\n${command}\n`, { offline: false });

await addServiceWorker(site);
site.write(process.argv[2] ?? "dist");
