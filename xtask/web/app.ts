/** `index.html`, which shows a still board before any script loads, and preloads for its address. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type FilesOf, script, styles } from "./bundle";
import type { Language } from "./locales";
import { noScriptNotice } from "./pages";
import { previewTags } from "./preview";
import { fillPage, type Site, siteRoot } from "./site";
import { firstSnapshot, standInMarkup } from "./stand-in";

export const APP_ENTRY = "www/app/shell/main.ts";
const LAZY_ENTRY = "www/app/shell/lazy.ts";

interface Parts {
  languages: Language[];
  /** The paths of the wasm and the catalogues, by name. */
  assets: Map<string, string>;
  filesOf: FilesOf;
  /** The page's blanks. */
  values: Record<"name" | "description" | "icon" | "touchIcon", string>;
}

interface Routes {
  ROUTES: { at: RegExp; board?: boolean; round?: boolean }[];
  needsOf: (route: object) => string[];
  SCREEN_WORDS: string[];
}

/** The table imports every screen with its styles, which Node can run only once it is bundled. */
async function readRoutes(): Promise<Routes> {
  const code = encodeURIComponent(await script("www/app/routes.ts", { format: "esm" }));
  return (await import(`data:text/javascript,${code}`)) as Routes;
}

/** The constants of the inline script, `early.ts`. */
async function earlyConstants({ languages, assets, filesOf }: Parts): Promise<object> {
  const { ROUTES: routes, needsOf, SCREEN_WORDS: words } = await readRoutes();
  const preloaded = ["game.wasm", "opening.wasm", ...words, ...routes.flatMap(needsOf)];
  const texts = languages.map(({ id, catalogues: { app = {}, element = {} } }) => [
    id,
    [app.name, app["screen.loading"], app["app.failed"], element["load.retry"]],
  ]);
  return {
    START_TEXTS: Object.fromEntries(texts) as unknown,
    ROUTES: routes.map((route) => [route.at.source, !!route.board, !!route.round, needsOf(route)]),
    PATHS: Object.fromEntries([...assets].filter(([name]) => preloaded.includes(basename(name)))),
    LAZY_SCRIPT: filesOf(LAZY_ENTRY)[0],
    SCREEN_WORDS: words,
  };
}

export async function addAppPage(site: Site, parts: Parts): Promise<void> {
  const { languages, filesOf, values } = parts;
  const snapshot = firstSnapshot();
  const constants = Object.entries({
    ...(await earlyConstants(parts)),
    GEOMETRY: snapshot.geometry,
  });
  const define = Object.fromEntries(
    constants.map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const [entry, ...imports] = filesOf(APP_ENTRY);
  const page = fillPage(readFileSync("www/app/shell/index.html", "utf8"), values, [
    `<script>${await script("www/app/shell/early-folder.ts")}</script>`,
    // It asks for the wasm, which comes first since a host may allow only six requests at a time.
    `<script>${await script("www/app/shell/early.ts", { define })}</script>`,
    ...imports.map((path) => `<link rel="modulepreload" href="${path}">`),
    `<script type="module" src="${entry}"></script>`,
    previewTags(values.name, values.description, siteRoot("")),
    `<style>${styles("www/app/shell/app.css")}</style>`,
  ]);
  site.add(
    "index.html",
    page
      .replace("<!-- noscript -->", () => noScriptNotice(languages))
      .replace("<!-- stand-in -->", () => standInMarkup(snapshot)),
  );
}
