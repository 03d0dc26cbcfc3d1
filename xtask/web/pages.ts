/** The pages for reading, at `<language>/<name>.html`. They need no script. */

import { readFileSync } from "node:fs";
import { script, styles } from "./bundle";
import type { Language } from "./locales";
import { readArticle } from "./pages-article";
import { previewTags } from "./preview";
import { escapeHtml, fillPage, type Site, siteRoot } from "./site";

type Article = ReturnType<typeof readArticle>;

const PAGES = ["rules", "strategy", "history", "questions"];
/** It is reached from the strategy page and the lessons, and is not among the contents. */
const CARD = "card";
/** A language's folder opens the game in that language. Without scripts, it lists the pages. */
const INDEX = "index";

function articleOf(
  { id, catalogues: { app = {} } }: Language,
  name: string,
  folder: string,
): Article {
  if (name !== INDEX) return readArticle(`${folder}/${id}/pages/${name}.md`);
  const [title, description] = [app.name as string, app.description as string];
  const html = `<h1>${escapeHtml(title)}</h1><p>${escapeHtml(description)}</p>`;
  return { title, description, html, diagrams: [] };
}

const link = (href: string, text: string, attributes: string): string =>
  `<a href="${href}"${attributes}>${escapeHtml(text)}</a>`;

const current = (isCurrent: boolean): string => (isCurrent ? ' aria-current="page"' : "");

/** The app's `<noscript>` text. It is in every language, since only a script could choose one. */
export function noScriptNotice(languages: Language[]): string {
  const notices = languages.map(({ id, catalogues: { learn = {} } }) => {
    const rules = link(`${id}/rules.html`, learn["page.rules"] as string, "");
    return `<p lang="${id}">${escapeHtml(learn["pages.noScript"] as string)} ${rules}</p>`;
  });
  return `<div class="notice">${notices.join("")}</div>`;
}

export async function addPages(
  site: Site,
  languages: Language[],
  icon: string,
  folder = "www/locales",
): Promise<void> {
  const template = readFileSync("www/pages/page.html", "utf8");
  const sheet = site.addHashed("page.css", styles("www/pages/page.css"));
  const start = `<script>${await script("www/pages/start.ts")}</script>`;
  const toGame = `<script>${await script("www/pages/to-game.ts")}</script>`;
  const root = siteRoot("../");

  for (const name of [...PAGES, CARD, INDEX]) {
    const english = articleOf(languages[0] as Language, name, folder);
    const alternate = (tag: string, id: string): string =>
      `<link rel="alternate" hreflang="${tag}" href="${root}${id}/${name}.html">`;
    const alternates = [
      ...languages.map(({ id }) => alternate(id, id)),
      alternate("x-default", "en"),
    ];

    for (const language of languages) {
      const { id, catalogues } = language;
      const source = `${folder}/${id}/pages/${name}.md`;
      const { title, description, html, diagrams } = articleOf(language, name, folder);
      if (diagrams.join() !== english.diagrams.join())
        throw new Error(`${source} must have these diagrams: ${english.diagrams.join(" ")}`);
      const say = (catalogue: string, key: string): string =>
        catalogues[catalogue]?.[key] as string;
      const values = {
        language: id,
        page: name,
        print: say("learn", "pages.print"),
        title,
        description,
        icon,
        styles: sheet,
        name: say("app", "name"),
        place: say("screens", "place.learn"),
        learn: say("learn", "pages.back"),
        play: say("learn", "do.play"),
        contents: say("learn", "pages.contents"),
        languages: say("learn", "pages.languages"),
      };
      const slots: Record<string, string[]> = {
        article: [html],
        contents: PAGES.map((it) =>
          link(`${it}.html`, say("learn", `page.${it}`), current(it === name)),
        ),
        languages: languages.map((it) =>
          link(
            `../${it.id}/${name}.html`,
            it.name,
            ` lang="${it.id}" hreflang="${it.id}"${current(it.id === id)}`,
          ),
        ),
      };
      const page = fillPage(template, values, [
        name === INDEX ? toGame : start,
        previewTags(title, description, root, `${id}/${name}.html`),
        ...alternates,
      ]);
      site.add(
        `${id}/${name}.html`,
        page
          .replace(/<!-- (\w+) -->/g, (_, slot: string) => slots[slot]?.join("") ?? "")
          // Each link to the game opens it in the page's language.
          .replace(/(?<=<a [^>]*href="\.\.\/)(?=["#])/g, `?lang=${id}`),
      );
    }
  }
}
