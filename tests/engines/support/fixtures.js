import { test as base, expect } from "@playwright/test";
import { Host } from "../../browser/support/host.js";
import { startBrowser } from "./engines.js";
import { Player } from "./player.js";

export { expect };

/** Runs first in every page. WebDriver has no portable way to read a page's errors. */
function reportErrorsTo(origin) {
  const report = (error) => {
    const request = new XMLHttpRequest();
    // Synchronous, so that neither a navigation nor the test's end can overtake it.
    request.open(
      "POST",
      `${origin}/${encodeURIComponent(`${error} ${error?.stack ?? ""}`)}`,
      false,
    );
    request.send();
  };
  addEventListener("error", ({ error, message }) => report(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("peg-error", ({ detail }) => report(JSON.stringify(detail)));
  console.error = report;
}

/** A host whose pages report their errors. */
class WatchedHost extends Host {
  constructor(errorLog) {
    super();
    this.watcher = `<script>(${reportErrorsTo})("${errorLog.origin}")</script>`;
  }

  file(pathname) {
    const reply = super.file(pathname);
    if (!reply.headers?.["content-type"].startsWith("text/html")) return reply;
    return { ...reply, body: String(reply.body).replace("<head>", `<head>${this.watcher}`) };
  }

  page(path, body) {
    return super.page(path, `<!doctype html><head>${this.watcher}</head><body>${body}`);
  }
}

async function hosting({ errorLog }, use) {
  const host = await new WatchedHost(errorLog).start();
  await use(host);
  await host.stop();
}

export const test = base.extend({
  /** Fails the test if an error is reported and left in its `requests`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  errorLog: async ({}, use) => {
    const log = await new Host().start();
    log.headers = { "access-control-allow-origin": "*" };
    await use(log);
    await log.stop();
    expect(log.requests.map(decodeURIComponent)).toEqual([]);
  },
  /** Serves `dist/`. */
  host: hosting,
  /** A second origin. */
  otherHost: hosting,
  /** Someone with a new browser, who has the app's address. */
  player: async ({ host }, use, info) => {
    const player = new Player(await startBrowser(info.project.name), host.origin);
    await use(player);
    try {
      if (info.status !== info.expectedStatus) await player.photograph(info.outputPath("end.png"));
    } finally {
      await player.driver.quit();
    }
  },
});
