import { readFileSync } from "node:fs";

const words = (text = "") => text.split(" ").filter(Boolean);

function rows(name) {
  const lines = readFileSync(`tests/data/${name}.tsv`, "utf8").split("\n").slice(1);
  return lines.filter(Boolean).map((line) => line.split("\t"));
}

export const POSITIONS = rows("english-positions").map(([pegs, best, jumps]) => ({
  pegs: words(pegs),
  best: Number(best),
  jumps: words(jumps).sort(),
}));

export const GAMES = rows("english-games").map(([jumps, best]) => ({
  jumps: words(jumps),
  best: words(best).map(Number),
}));
