/** Finds the languages in `www/locales`, and holds each against the English catalogues. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

type Message = string | Record<string, string>;
export type Catalogue = Record<string, Message>;

export interface Language {
  id: string;
  name: string;
  aliases: string[];
  catalogues: Record<string, Catalogue>;
}

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, "utf8"));

const blanks = (message: Message): string =>
  [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort().join(" ");

function faults(language: string, reference: Catalogue, catalogue: Catalogue): string[] {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const wrong = Object.entries(reference).flatMap(([key, english]) => {
    const message = catalogue[key];
    if (!message) return [`"${key}" is missing`];
    if (blanks(message) !== blanks(english))
      return [`"${key}" must use exactly: ${blanks(english)}`];
    const lacking = typeof message === "string" ? [] : forms.filter((form) => !message[form]);
    return lacking.map((form) => `"${key}" lacks the plural form "${form}"`);
  });
  const unknown = Object.keys(catalogue).filter((key) => !(key in reference));
  return [...wrong, ...unknown.map((key) => `"${key}" is not in the English catalogue`)];
}

/** English comes first. Throws if any language has a message missing or malformed. */
export function readLanguages(folder = "www/locales"): Language[] {
  const names = readdirSync(join(folder, "en"))
    .filter((file) => file.endsWith(".json") && file !== "language.json")
    .map((file) => file.replace(".json", ""));
  const read = (id: string, name: string): Catalogue => {
    const path = join(folder, id, `${name}.json`);
    const catalogue = (existsSync(path) ? readJson(path) : {}) as Catalogue;
    const found = faults(id, readJson(join(folder, "en", `${name}.json`)) as Catalogue, catalogue);
    if (found.length > 0) throw new Error(`${path}:\n  ${found.join("\n  ")}`);
    return catalogue;
  };
  const folders = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return [...new Set(["en", ...folders.map((it) => it.name).sort()])].map((id) => ({
    id,
    ...(readJson(join(folder, id, "language.json")) as { name: string; aliases: string[] }),
    catalogues: Object.fromEntries(names.map((name) => [name, read(id, name)])),
  }));
}

/** The module through which scripts know the languages and the catalogues' keys. */
export function languagesModule(languages: Language[]): string {
  const list = languages.map(({ id, name, aliases }) => ({ id, name, aliases }));
  const types = Object.keys(languages[0]?.catalogues ?? {}).map(
    (name) => `  ${name}: typeof import("../locales/en/${name}.json");\n`,
  );
  return `export const LANGUAGES: { id: string; name: string; aliases: string[] }[] = ${JSON.stringify(list)};
export interface Catalogues {\n${types.join("")}}\n`;
}
