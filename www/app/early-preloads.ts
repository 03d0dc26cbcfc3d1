/** Runs inline: asks at once for what the scripts would ask for one round trip after another. */

import { addressOf } from "./history";

/** For each pattern of addresses: the files in `assets/` for all languages, and those for each. */
declare const PRELOADS: [pattern: string, files: string[], words: Record<string, string[]>][];

export function preload(language: string): void {
  for (const [pattern, files, words] of PRELOADS) {
    if (!new RegExp(pattern).test(addressOf(location.href))) continue;
    for (const file of [...(words[language] ?? []), ...files]) {
      const kind = file.endsWith(".js")
        ? { rel: "modulepreload" }
        : { rel: "preload", as: "fetch", crossOrigin: "" };
      const link = Object.assign(document.createElement("link"), kind, { href: `assets/${file}` });
      document.head.append(link);
    }
  }
}
