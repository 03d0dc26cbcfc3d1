/** Runs inline in a language's folder, and opens the game in that language. */

const { lang } = document.documentElement;
// Some hosts serve `/th/` as `/th`, from where a relative address would lead one folder too high.
const root = location.pathname.replace(/[^/]+(\/index(\.html)?|\/)?$/, "");
location.replace(`${location.origin}${root}?lang=${lang}${location.hash}`);

export {};
