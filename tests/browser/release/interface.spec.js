import { expect, test } from "../support/fixtures.js";
import { PAGE_QUESTIONS } from "./questions.js";
import { read } from "./release.js";

const RELEASED = JSON.parse(read("answers.json"));
// The release showed the game at an unknown address, which was a fault.
RELEASED.routes["#/nowhere"] = { title: RELEASED.routes["#/nowhere"].title };
// The menu, the lessons and the scores have become three of the four places.
RELEASED.routes["#/menu"].title = "Play";
RELEASED.routes["#/learn"].title = "Learn";
for (const address of ["#/scores", "#/scores/everyone"]) RELEASED.routes[address].title = "You";
// A puzzle had a goal picker, with which it could be won on Easy.
RELEASED.attributes['goal="classic" pegs="d2 d3 c4" target="d4"'].controls =
  "status undo redo hint restart";
// Jumps that a script made took no time. Each now costs five seconds, which Undo does not give back.
let given = 0;
for (const { call, events, state } of RELEASED.methodsAndEvents) {
  if (state.history === "") given = 0;
  for (const { type, detail } of events) {
    if (type === "peg-jump" && call.startsWith("play")) given++;
    detail.elapsedMs = given * 5000;
  }
  state.elapsedMs = given * 5000;
}

for (const [name, ask] of Object.entries(PAGE_QUESTIONS)) {
  test(`as in the release: ${name}`, async ({ page, host, otherHost }) => {
    expect(await ask({ page, host, otherHost })).toMatchObject(RELEASED[name]);
  });
}
