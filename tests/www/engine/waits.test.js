import assert from "node:assert/strict";
import { test } from "node:test";
import "../support.js";
import { assetUrl, fetchAsset, fetchOrTakeOver, replaceFetch } from "../../../www/engine/assets.ts";
import { download } from "../../../www/engine/download.ts";
import { fetchEarly, watchEarlyFetches } from "../../../www/engine/early-fetch.ts";
import { askCoach } from "../../../www/engine/coach.ts";

const ROUND = { setup: {}, jumps: [] };
const never = () => new Promise(() => undefined);
const settle = () => new Promise((resolve) => setImmediate(resolve));

test("callers share a download, and the call after a stall makes a fresh request", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const requests = [];
  replaceFetch(async (_, options) => (requests.push(options) > 1 ? new Response("abc") : never()));
  const load = download((...request) => fetchAsset("coach.wasm", ...request));
  const stalled = [load(), load()];
  mock.timers.tick(20_000);
  for (const it of stalled) await assert.rejects(it, { name: "TimeoutError" });
  assert.deepEqual([(await load()).byteLength, (await load()).byteLength], [3, 3]);
  assert.deepEqual(
    requests.map(({ cache, signal }) => [cache, signal.aborted]),
    [
      ["default", true],
      ["reload", false],
    ],
  );
});

test("no download is given up while bytes arrive, and each is after 20 silent seconds", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  let line;
  replaceFetch(async () => new Response(new ReadableStream({ start: (it) => (line = it) })));
  const outcomes = [];
  const note = (loading) =>
    loading.then(
      (bytes) => outcomes.push(bytes.byteLength),
      ({ name }) => outcomes.push(name),
    );
  note(download((...request) => fetchAsset("coach.wasm", ...request))());
  const waitingItsTurn = note(download(never)());
  for (let piece = 0; piece < 5; piece++) {
    mock.timers.tick(19_000);
    line.enqueue(new Uint8Array(2));
    await settle();
  }
  assert.deepEqual(outcomes, []);
  line.close();
  while (outcomes.length === 0) await settle();
  mock.timers.tick(20_000);
  await waitingItsTurn;
  assert.deepEqual(outcomes, [10, "TimeoutError"]);
});

test("a worker that falls silent fails its question, and the next gets a new one", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["setInterval"] });
  replaceFetch(async () => new Response(""));
  const workers = [];
  globalThis.origin = "null";
  globalThis.Worker = class {
    isAlive = workers.push(this) > 1;
    terminate() {}
    postMessage(order) {
      const answer = order instanceof ArrayBuffer ? null : { hint: "answered" };
      if (this.isAlive || !answer) queueMicrotask(() => this.onmessage({ data: { answer } }));
    }
  };
  const outcome = [];
  askCoach("hint", ROUND).catch(() => outcome.push("failed"));
  const stop = new AbortController();
  askCoach("hint", ROUND, stop.signal).catch(({ name }) => outcome.push(name));
  while (!workers[0]?.onmessage) await settle();
  await settle();
  stop.abort();

  for (let second = 0; second < 60; second++) {
    mock.timers.tick(1000);
    workers[0].onmessage({ data: "working" });
  }
  await settle();
  assert.deepEqual(outcome, ["AbortError"], "a long search is no failure");
  mock.timers.tick(9000);
  assert.equal(await askCoach("hint", ROUND), "answered");
  assert.deepEqual([outcome, workers.length], [["AbortError", "failed"], 2]);
});

test("a fetch that the page began early is handed over, and a retry makes its own", async ({
  mock,
}) => {
  const answers = [new Response("", { status: 503 }), new Response("abc")];
  const { mock: requests } = mock.method(globalThis, "fetch", async () => answers.shift());
  globalThis.location = new URL("https://example.org/");
  replaceFetch(fetchOrTakeOver);
  fetchEarly(assetUrl("game.wasm").href);
  const load = download((...request) => fetchAsset("game.wasm", ...request));
  await assert.rejects(load(), /HTTP 503/);
  assert.equal(requests.callCount(), 1);
  assert.equal((await load()).byteLength, 3);
});

test("a script is waited for while an early fetch shares its line", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  let line, arrive;
  const body = new ReadableStream({ start: (it) => (line = it) });
  mock.method(globalThis, "fetch", async () => new Response(body));
  globalThis.location = new URL("https://example.org/");
  replaceFetch(fetchOrTakeOver);
  fetchEarly(assetUrl("catalog.wasm").href);
  watchEarlyFetches();
  const script = download(() => new Promise((resolve) => (arrive = resolve)))();
  for (let piece = 0; piece < 3; piece++) {
    mock.timers.tick(19_000);
    line.enqueue(new Uint8Array(2));
    await settle();
  }
  arrive("loaded");
  assert.equal(await script, "loaded");
  line.close();
  assert.equal((await download((...it) => fetchAsset("catalog.wasm", ...it))()).byteLength, 6);
});
