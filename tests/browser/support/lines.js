/** Ernest Bergholt's solution of 1912. */
export const BERGHOLT = `f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 e3-e5 e1-e3 c2-c4
  c4-c6 c6-e6 e6-e4 e4-e2 g3-g5 g5-e5 e5-c5 a3-c3 d3-b3 a5-a3 a3-c3 c1-e1 e1-e3 f3-d3 d3-b3 b3-b5
  b5-d5 d5-d3 d2-d4`.split(/\s+/);

export const OFF_CENTRE = [...BERGHOLT.slice(0, -1), "d3-d1"];

export const QUICKEST_LOSS = "b4-d4 e4-c4 d2-d4 d5-d3 d7-d5 g4-e4".split(" ");

/** On the Wiegleb board, this leads where the solver's budget runs out. */
export const BEYOND_PROOF =
  "e3-e5 e1-e3 c4-e4 d2-d4 f3-d3 f1-f3 a4-c4 d4-d2 d1-d3 f4-f2 h4-f4 e4-g4 a6-a4 c5-a5";
