import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../browser/support/known.js";
import { messages } from "../browser/support/screens.js";
import { expect, test } from "./support/fixtures.js";

const PHONE = { width: 360, height: 640 };
const LANDSCAPE = { width: 844, height: 390 };
const TABLET = { width: 960, height: 600 };

const LOOKS = [
  ["phone", PHONE, "light", "en"],
  ["phone", PHONE, "dark", "th"],
  ["landscape", LANDSCAPE, "dark", "en"],
  ["landscape", LANDSCAPE, "light", "th"],
  ["tablet", TABLET, "light", "en"],
];

/** Each screen's address, and something that only it shows. */
const SCREENS = {
  play: ["play", ".collections .picture"],
  learn: ["learn", ".course"],
  solve: ["solve", ".hole-picker"],
  lesson: ["learn/three/1", ".lesson [data-hole]"],
  daily: ["daily", ".days"],
  puzzles: ["puzzles", "a[href^='#/puzzles/']"],
  editor: ["editor", ".hole-picker"],
  draw: ["draw", ".plank"],
  scores: ["scores", "ol li"],
  train: ["train", "peg-solitaire"],
  you: ["you", ".trend"],
  problems: ["boards/english/problems", ".problems .tile"],
  sync: ["sync", ".copy-and-paste"],
  share: ["share", "textarea"],
  settings: ["settings", ".switch"],
};

for (const [device, size, theme, language] of LOOKS) {
  const look = `${device}-${theme}-${language}`;

  test(`the main screens fit: ${look}`, async ({ player, host }, { project }) => {
    const folder = join(project.outputDir, project.name);
    mkdirSync(folder, { recursive: true });
    const check = async (name) => {
      await player.photograph(join(folder, `${look}-${name}.png`), size);
      const overflow = await player.run(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft(overflow, name).toBeLessThanOrEqual(0);
    };

    await player.open();
    await player.run(
      (data) =>
        localStorage.setItem("peg-solitaire:v2:settings", JSON.stringify({ version: 2, data })),
      { theme, language, tutorialAnswered: true },
    );
    // No desktop window is as small as a phone, but a frame can be.
    const style = `position: fixed; inset: 0; border: 0; width: ${size.width}px; height: ${size.height}px`;
    await player.driver.get(host.page("/phone.html", `<iframe src="/" style="${style}"></iframe>`));
    await player.driver.switchTo().frame(0);
    await player.see(`html[lang=${language}][data-theme=${theme}] header a`);
    await player.click("[data-hole=d2]");
    await player.expectState({ selected: "d2" });
    await check("board");

    await player.click("[data-hole=d2]");
    await player.play(GAMES[0].jumps);
    await check("end");
    await player.press(messages(language, "element")["tool.review"]);
    await player.see(".tool.lead:not([aria-disabled])");
    await check("review");

    for (const [name, [path, sign]] of Object.entries(SCREENS)) {
      await player.run((it) => void (location.hash = `#/${it}`), path);
      await player.see(`#screen ${sign}`);
      await check(name);
    }
  });
}
