import { readFileSync } from "node:fs";
import { find as wasmFind, initSync } from "../../../www/generated/catalog.js";

initSync({ module: readFileSync("www/generated/catalog.wasm") });

/** Asks the built catalog, for a solution to play or a link to open. */
export const find = (name, argument) =>
  JSON.parse(wasmFind(JSON.stringify({ [name]: argument })))[name];

export const solutionOf = (setup) => find("solution", { setup, tag: null });

export const linkTo = (link) => `#/s/${find("writeLink", link)}`;

export const pickerHole = (page, name) => page.locator(`.hole-picker [data-hole=${name}]`);
