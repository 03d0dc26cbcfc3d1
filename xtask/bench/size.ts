/** Bytes as a host would send them: each file gzipped at level 6, in KB of 1,000 bytes. */

import { existsSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { languageIds } from "../web/locales";
import { report, withSite } from "./harness";
import { reportOpening } from "./opening";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

const fileAt = (address: string): string =>
  `dist${new URL(address, "http://localhost").pathname.replace(/\/$/, "/index.html")}`;

const gzipped = (file: string): Buffer => gzipSync(readFileSync(file));

const kilobytes = (addresses: string[]): number =>
  [...new Set(addresses.map(fileAt))].reduce((sum, file) => sum + gzipped(file).length, 0) / 1000;

const host: RequestListener = ({ url = "" }, response) => {
  const file = fileAt(url);
  if (!existsSync(file)) return void response.writeHead(404).end();
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(gzipped(file));
};

await withSite(async (open, browser, origin) => {
  for (const locale of languageIds()) {
    const page = await open({ locale }, (it) =>
      it.addInitScript('addEventListener("peg-ready", () => performance.mark("ready"))'),
    );
    const loaded = await page.evaluate(() => {
      const ready = performance.getEntriesByName("ready")[0]?.startTime ?? Infinity;
      const early = performance.getEntriesByType("resource").filter((it) => it.startTime <= ready);
      return [location.href, ...early.map(({ name }) => name)];
    });
    report(`Before the first jump can be made (${locale})`, kilobytes(loaded), "KB", 120);
    await page.close();
  }

  const page = await open({ serviceWorkers: "allow" });
  const cached = await page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0] ?? "");
    // The answer that a site has no config.json is kept too, but is no file.
    const files = (await cache.keys()).filter(({ url }) => !url.endsWith("/config.json"));
    return [active?.scriptURL ?? "", ...files.map(({ url }) => url)];
  });
  report(`The whole offline copy (${cached.length} files)`, kilobytes(cached), "KB");
  for (const name of ["game", "opening", "catalog", "store"]) {
    const module = cached.filter((it) => new RegExp(`/${name}-\\w+\\.wasm$`).test(it));
    report(`${name}.wasm`, kilobytes(module), "KB");
  }
  report("Solver data", gzipped("src/solver/english.table").length / 1000, "KB", 200);
  report(
    "Solver data, code and worker",
    kilobytes(cached.filter((it) => /\/coach-[^/]*$/.test(it))),
    "KB",
  );
  await page.close();
  await reportOpening(browser, origin);
}, host);
