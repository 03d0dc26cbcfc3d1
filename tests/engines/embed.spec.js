import { QUICKEST_LOSS } from "../browser/support/lines.js";
import { expect, test } from "./support/fixtures.js";

async function hintAndLose(player) {
  await player.expectPainted("d2", "marble");
  expect(["d2-d4", "b4-d4", "f4-d4", "d6-d4"]).toContain(await player.askForJump());
  await player.play(QUICKEST_LOSS);
  await player.expectState({ status: "lost" });
}

/** The page loads this chunk only if the worker fails, and then solves on its own thread. */
const fallbacks = (host) => host.requests.filter((path) => path.includes("coach-runner"));

test("by script on another origin, it hints and reports the end", async ({
  player,
  host,
  otherHost,
}) => {
  host.headers = { "access-control-allow-origin": "*" };
  const page = `<script type="module" src="${host.origin}/peg-solitaire.js"></script>
    <script>heard = []; addEventListener("peg-end", ({ detail }) => heard.push(detail))</script>
    <peg-solitaire goal="hard" style="width: 400px"></peg-solitaire>`;
  await player.driver.get(otherHost.page("/host.html", page));
  await hintAndLose(player);
  expect(await player.run(() => window.heard)).toMatchObject([{ goal: "hard", status: "lost" }]);
  expect(fallbacks(host)).toEqual([]);
});

test("in a sandboxed frame, with no CORS, it hints and reports the end", async ({
  player,
  host,
  otherHost,
}) => {
  const page = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="${host.origin}/embed.html?goal=hard" sandbox="allow-scripts"
      style="position: fixed; inset: 0; border: 0; width: 400px; height: 620px"></iframe>`;
  await player.driver.get(otherHost.page("/host.html", page));
  await player.driver.switchTo().frame(0);
  await hintAndLose(player);
  await player.driver.switchTo().defaultContent();
  await expect
    .poll(() => player.run(() => window.heard.filter(({ type }) => type === "peg-end")))
    .toMatchObject([{ source: "peg-solitaire", detail: { goal: "hard", status: "lost" } }]);
});

test("an article's diagram is drawn, and its replay steps", async ({ player, host }, info) => {
  const start = 'board="triangle" pegs="a3 a4 b2" coordinates style="width: 320px; float: left"';
  const page = `<script type="module" src="peg-solitaire.js"></script>
    <peg-solitaire mode="replay" solution="a4-a2" ${start}></peg-solitaire>
    <peg-solitaire mode="diagram" ${start}></peg-solitaire>`;
  await player.driver.get(host.page("/host.html", page));
  const width = (it) => it.querySelector(".marbles").getBoundingClientRect().width;
  expect(await player.see("[role=img]", "3 pegs", width)).toBeGreaterThan(50);
  await player.press("Next");
  await player.see("[part=message]", "The end, after 1 jump");
  await player.expectPainted("a2", "marble");
  await player.photograph(`${info.project.outputDir}/${info.project.name}-article.png`);
});
