/** A first visit on a slow phone network: its round trips, and its times. */

import { readFileSync } from "node:fs";
import type { Browser, Page, Route } from "@playwright/test";
import * as catalog from "../../www/generated/catalog.js";
import type { Query } from "../../www/generated/types";
import { today } from "../../www/words/dates";
import { BERGHOLT, PHONE, report } from "./harness";

/** 400 kbit/s, and 400 ms there and back. */
const NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};
/** A link's board is to be playable within so many times the game's own wait. */
const AIM = 1.3;
const MOST_TRIPS = 2;
/** A page that asks for nothing more in this long is waiting for the network. */
const QUIET_MS = 1500;

function linkTo(link: Extract<Query, { writeLink: unknown }>["writeLink"]): string {
  catalog.initSync({ module: readFileSync("www/generated/catalog.wasm") });
  const found = JSON.parse(catalog.find(JSON.stringify({ writeLink: link }))) as {
    writeLink: string;
  };
  return `#/s/${found.writeLink}`;
}

/** Each one's name, address, and what shows that its whole screen is there. The game comes first. */
const OPENINGS: [string, string, string][] = [
  ["The game", "", "h1"],
  ["A link to the daily", linkTo({ daily: today() }), "h1"],
  ["The daily's own screen", "#/daily", ".days"],
  ["A link to a puzzle", linkTo({ puzzle: "cross" }), "h1"],
  ["A link to a position", linkTo({ round: { setup: { empty: "c1" }, jumps: [] } }), "h1"],
  ["A link to a replay", linkTo({ round: { setup: {}, jumps: BERGHOLT } }), ".tool.next"],
  [
    "A link to a challenge",
    linkTo({
      result: {
        round: { setup: {}, jumps: BERGHOLT },
        tag: null,
        elapsedMs: 90_000,
        assisted: false,
      },
    }),
    "h1",
  ],
];

/** Answers all that the page has asked for, again and again, until it has a live board. */
async function roundTrips(page: Page, address: string): Promise<number> {
  const waiting: Route[] = [];
  await page.route("**/{assets/*,config.json}", (route) => void waiting.push(route));
  await page.goto(address, { waitUntil: "commit" });
  const board = page.locator("[data-hole]:visible");
  const isQuiet = async (): Promise<boolean> => {
    const asked = waiting.length;
    await page.waitForTimeout(QUIET_MS);
    return asked === waiting.length;
  };
  for (let trips = 1; ; trips++) {
    while ((await board.count()) === 0 && !(await isQuiet()));
    if ((await board.count()) > 0) return trips;
    if (waiting.length === 0) return NaN;
    await Promise.all(waiting.splice(0).map((route) => route.continue()));
  }
}

/** Seconds until the first paint, until a tap would reach a hole, and until `sign` is on show. */
async function times(
  page: Page,
  address: string,
  sign: string,
): Promise<Record<"painted" | "playable" | "whole", number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async (sign) => {
    const boards = (): ShadowRoot[] =>
      [...document.querySelectorAll("peg-solitaire")].flatMap((it) => it.shadowRoot ?? []);
    const takesTaps = (board: ShadowRoot): boolean => {
      const hole = board.querySelector("[data-hole]");
      if (!hole) return false;
      const { x, y, width, height } = hole.getBoundingClientRect();
      return board.elementFromPoint(x + width / 2, y + height / 2) === hole;
    };
    const hasSign = (root: ParentNode): boolean | undefined =>
      root.querySelector(sign)?.checkVisibility({ visibilityProperty: true });
    const secondsUntil = async (isSo: () => boolean): Promise<number> => {
      do await new Promise(requestAnimationFrame);
      while (!isSo());
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() / 1000;
    };
    const playable = await secondsUntil(() => boards().some(takesTaps));
    const whole = await secondsUntil(() => [document, ...boards()].some(hasSign));
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return { painted: (paint?.startTime ?? NaN) / 1000, playable, whole };
  }, sign);
}

/** Each is timed once, since nearly all of its time goes on bytes at a fixed rate. */
export async function reportOpening(browser: Browser, origin: string): Promise<void> {
  const fresh = async <T>(measure: (page: Page) => Promise<T>): Promise<T> => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.addInitScript("globalThis.__name = (it) => it");
    return measure(page).finally(() => page.close());
  };
  let game: number | undefined;
  for (const [name, address, sign] of OPENINGS) {
    report(name, await fresh((page) => roundTrips(page, origin + address)), "trips", MOST_TRIPS);
    const { painted, playable, whole } = await fresh((page) => times(page, origin + address, sign));
    if (!game) report("  The board is painted", painted, "s");
    report("  Its board takes a jump", playable, "s");
    if (game) report("  That against the game", playable / game, "×", AIM);
    report("  The whole screen is there", whole, "s");
    game ??= playable;
  }
}
