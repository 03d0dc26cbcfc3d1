/** `embed.html`, built from classic scripts so that it runs in a sandbox on any host. */

import { readFileSync } from "node:fs";
import { script } from "./bundle";
import { fillPage, type Site } from "./site";

const ONLINE = { offline: false };

/** `assets` are the paths of the files that the element fetches. */
export async function addEmbedPage(
  site: Site,
  assets: string[],
  values: Record<string, string>,
): Promise<void> {
  for (const path of assets.filter((it) => !it.endsWith(".js"))) {
    const bytes = Buffer.from(site.files.get(path) ?? "").toString("base64");
    site.add(`${path}.js`, `document.currentScript.dataset.bytes="${bytes}"`, ONLINE);
  }
  const code = await script("www/embed/main.ts", {
    define: { "import.meta.url": "scriptUrl" },
    banner: { js: "{const scriptUrl=document.currentScript.src;" },
    footer: { js: "}" },
  });
  const tag = `<script defer src="${site.addHashed("embed.js", code, ONLINE)}"></script>`;
  site.add(
    "embed.html",
    fillPage(readFileSync("www/embed/embed.html", "utf8"), values, [tag]),
    ONLINE,
  );
}
