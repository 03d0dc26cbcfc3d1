/** What the browser benches share: the built site in Chromium, and figures beside their targets. */

import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import sirv from "sirv";
import type {} from "../../www/element/api";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
};

export const BERGHOLT = `f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 e3-e5 e1-e3 c2-c4
  c4-c6 c6-e6 e6-e4 e4-e2 g3-g5 g5-e5 e5-c5 a3-c3 d3-b3 a5-a3 a3-c3 c1-e1 e1-e3 f3-d3 d3-b3 b3-b5
  b5-d5 d5-d3 d2-d4`.split(/\s+/);

/** Opens the app on a fresh phone, after `prepare` has seen the page. */
export type OpenApp = (
  options?: BrowserContextOptions,
  prepare?: (page: Page) => unknown,
) => Promise<Page>;

export async function withSite(
  measure: (open: OpenApp, browser: Browser, origin: string) => Promise<void>,
  host: RequestListener = sirv("dist"),
): Promise<void> {
  const server = createServer(host);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const open: OpenApp = async (options, prepare) => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block", ...options });
    // tsx wraps named functions in this helper, also those that run in the page.
    await page.addInitScript("globalThis.__name = (it) => it");
    await prepare?.(page);
    await page.goto(origin);
    await page.getByRole("link").first().waitFor();
    return page;
  };
  try {
    await measure(open, browser, origin);
  } finally {
    await browser.close();
    server.close();
  }
}

export function percentile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)] ?? NaN;
}

/** Prints a figure. One above its limit, or one that was not measured, fails the run. */
export function report(name: string, value: number, unit: string, limit?: number): void {
  const met = limit === undefined || value <= limit;
  const verdict = limit === undefined ? "" : `at most ${limit}${met ? "" : "  MISSED"}`;
  console.log(
    `${name.padEnd(52)}${value.toFixed({ "×": 2, trips: 0 }[unit] ?? 1).padStart(8)} ${unit.padEnd(6)}${verdict}`,
  );
  if (!met) process.exitCode = 1;
}
