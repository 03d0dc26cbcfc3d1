/** What a long history costs: finishing a round and opening the screens that read the records. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { percentile, report } from "./harness";

/** The rounds that are really played. The rest of a history repeats them. */
const PLAYED = 100;
const RUNS = 9;
const DAY_MS = 86_400_000;
const QUICKEST_LOSS = "b4-d4 e4-c4 d2-d4 d5-d3 d7-d5 g4-e4".split(/[ -]/);

/** The start of a result's row, as docs/formats.md gives it. */
type Row = [id: string, round: string, device: string, number: number, ...rest: unknown[]];

function playSeededRounds(page: Page): Promise<void> {
  return page.locator("peg-solitaire").evaluate((element, rounds) => {
    const game = element as HTMLElementTagNameMap["peg-solitaire"];
    let seed = 1;
    for (let round = 0; round < rounds; round++) {
      game.load({ goal: (["easy", "medium", "hard", "classic"] as const)[round % 4] });
      for (let { legal } = game.state; legal.length > 0; { legal } = game.state) {
        seed = (seed * 48271) % 2147483647;
        for (const hole of legal[seed % legal.length]?.split("-") ?? [])
          game.shadowRoot?.querySelector<HTMLElement>(`[data-hole=${hole}]`)?.click();
      }
    }
    game.load({ goal: "easy" });
  }, PLAYED);
}

/** Gives the player this many rounds, and a solved daily for every ten, by way of a backup. */
export async function withHistory(page: Page, rounds: number): Promise<Page> {
  const home = page.url();
  await playSeededRounds(page);
  await page.goto(`${home}#/settings`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const backup = JSON.parse(readFileSync(await (await download).path(), "utf8")) as {
    results: Row[];
  };
  const results = Array.from({ length: rounds - PLAYED }, (_, number) => {
    const [, round, , , ...rest] = backup.results[number % PLAYED] as Row;
    return [crypto.randomUUID(), round, "earlier", number, ...rest];
  });
  const solved = Array.from({ length: rounds / 10 }, (_, days) => {
    const solvedAt = Date.now() - days * DAY_MS;
    const solvedOn = new Date(solvedAt).toISOString().slice(0, 10);
    return { tag: `daily:${solvedOn}`, moves: 9, assisted: false, solvedAt, solvedOn };
  });
  const buffer = Buffer.from(JSON.stringify({ ...backup, results, solved }));
  const file = { name: "backup.json", mimeType: "application/json", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(`${(rounds - PLAYED).toLocaleString("en")} new rounds`).waitFor();
  await page.goto(home);
  await page.reload();
  await page.getByRole("link", { name: "Train" }).waitFor();
  return page;
}

/** The script that a round's last tap runs, with the ranking that follows it at once. */
function timeLastTap(page: Page): Promise<number> {
  return page.locator("peg-solitaire").evaluate(async (element, holes) => {
    const game = element as HTMLElementTagNameMap["peg-solitaire"];
    const tap = (hole = ""): void =>
      game.shadowRoot?.querySelector<HTMLElement>(`[data-hole=${hole}]`)?.click();
    holes.slice(0, -1).forEach(tap);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    tap(holes.at(-1));
    // The ranking waits only for promises that have settled already.
    for (let turn = 0; turn < 50; turn++) await Promise.resolve();
    const ms = performance.now() - start;
    const hasEnded = game.state.status === "lost";
    game.restart();
    return hasEnded ? ms : NaN;
  }, QUICKEST_LOSS);
}

/** From the change of address until the screen is in the page and laid out. */
function timeScreen(page: Page, address: string): Promise<number> {
  return page.evaluate(async (address) => {
    const goTo = (hash: string): Promise<void> =>
      new Promise((resolve) => {
        const heading = (): unknown => document.querySelector("h1")?.textContent;
        const before = heading();
        const observer = new MutationObserver(() => {
          if (heading() === before) return;
          observer.disconnect();
          resolve();
        });
        observer.observe(document.body, { childList: true, subtree: true, characterData: true });
        location.hash = hash;
      });
    const start = performance.now();
    await goTo(address);
    document.body.getBoundingClientRect();
    const ms = performance.now() - start;
    await goTo("#/");
    return ms;
  }, address);
}

/** The players take turns, so that all meet the same state of the machine. The first is new. */
export async function compareHistories(players: Map<number, Page>): Promise<void> {
  const measures: Record<string, (page: Page) => Promise<number>> = {
    "The last tap": timeLastTap,
    "Opening Play": (page) => timeScreen(page, "#/play"),
    "Opening Daily": (page) => timeScreen(page, "#/daily"),
    "Opening Scores": (page) => timeScreen(page, "#/scores"),
    "Opening Progress": (page) => timeScreen(page, "#/you"),
  };
  for (const [name, measure] of Object.entries(measures)) {
    const times = new Map([...players.keys()].map((rounds) => [rounds, [] as number[]]));
    for (let run = 0; run < RUNS; run++)
      for (const [rounds, page] of players) times.get(rounds)?.push(await measure(page));
    const median = (rounds: number): number => percentile(times.get(rounds) ?? [], 0.5);
    report(`${name}: a new player`, median(0), "ms");
    for (const rounds of [...players.keys()].slice(1))
      report(`${name}: after ${rounds} rounds`, median(rounds) / median(0), "×", 1.5);
  }
}
