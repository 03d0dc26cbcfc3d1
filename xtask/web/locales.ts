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

/**
 * The counts up to 1,000 that each plural form serves. So French and Spanish need not give `many`,
 * which is for whole millions, and `other` stands in for it.
 */
function countsByForm(language: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(language);
  const forms = new Map<string, number[]>([["other", []]]);
  for (let count = 0; count <= 1000; count++) {
    const counts = forms.get(rules.select(count)) ?? [];
    counts.push(count);
    forms.set(rules.select(count), counts);
  }
  return forms;
}

/** A form may spell its count out only if it serves no other, and the French `one` serves 0 too. */
function pluralFault(
  message: Record<string, string>,
  form: string,
  counts: number[],
): string | undefined {
  const text = message[form];
  if (!text) return `lacks the plural form "${form}"`;
  const hidesCount = message.other?.includes("{count}") && !text.includes("{count}");
  if (!hidesCount || counts.length < 2) return undefined;
  return `needs {count} in the form "${form}", which serves both ${counts[0]} and ${counts[1]}`;
}

function faults(language: string, reference: Catalogue, catalogue: Catalogue): string[] {
  const forms = [...countsByForm(language)];
  const wrong = Object.entries(reference).flatMap(([key, english]) => {
    const message = catalogue[key];
    if (!message) return [`"${key}" is missing`];
    if (blanks(message) !== blanks(english))
      return [`"${key}" must use exactly: ${blanks(english)}`];
    if (typeof message === "string") return [];
    const found = forms.flatMap(([form, counts]) => pluralFault(message, form, counts) ?? []);
    return found.map((fault) => `"${key}" ${fault}`);
  });
  const unknown = Object.keys(catalogue).filter((key) => !(key in reference));
  return [...wrong, ...unknown.map((key) => `"${key}" is not in the English catalogue`)];
}

/** English comes first. */
export function languageIds(folder = "www/locales"): string[] {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return [...new Set(["en", ...folders.map((it) => it.name).sort()])];
}

/** Throws if any language has a message missing or malformed. */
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
  return languageIds(folder).map((id) => ({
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
