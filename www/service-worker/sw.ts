/** Keeps one whole build on the device, and serves the app from it. */

import { FAULTS, type PageMessage } from "./protocol";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
/** Each file's path, and its integrity hash. Pages and pictures have none, since hosts rework them. */
declare const FILES: Record<string, string>;

const { scope } = self.registration;
/** The scope in the name keeps two copies on one origin apart. */
const PREFIX = `peg-solitaire ${scope} `;
const CACHE = PREFIX + BUILD;
const CONFIG = "config.json";
const CONFIG_WAIT_MS = 2000;

async function download(path: string, integrity: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: "reload", integrity }).catch(() => {
    throw new Error(
      `${path} ${integrity && "is missing, was changed by the host, or "}did not arrive`,
    );
  });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const body = await response.blob();
  if (path.endsWith(".html") && !(await body.text()).includes(BUILD))
    throw new Error(`${path} is from another build`);
  // A fresh response, because one that was redirected cannot answer a navigation.
  const headers = new Headers(response.headers);
  for (const stale of ["content-encoding", "content-length", "vary"]) headers.delete(stale);
  return new Response(body, { headers });
}

/** Nothing is stored until everything has arrived. */
async function precache(): Promise<void> {
  const files = await Promise.all(
    Object.entries(FILES).map(
      async ([path, integrity]) => [path, await download(path, integrity)] as const,
    ),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(scope + path, response)));
  await currentConfig();
}

/** The site's owner adds or edits this file without a new build, so the network comes first. */
async function currentConfig(): Promise<Response> {
  const cache = await caches.open(CACHE);
  try {
    const answer = await fetch(scope + CONFIG, {
      cache: "no-cache",
      signal: AbortSignal.timeout(CONFIG_WAIT_MS),
    });
    if (answer.status >= 500 || [408, 429].includes(answer.status))
      throw new Error(`${CONFIG}: HTTP ${answer.status}`);
    // Most sites have no such file, and the page's console would report each 404 as an error.
    const response = answer.ok ? answer : new Response("{}");
    await cache.put(scope + CONFIG, response.clone());
    return response;
  } catch {
    return (await cache.match(scope + CONFIG)) ?? Response.error();
  }
}

const ownCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Another open tab may be on an old build, and may yet load one of its parts. */
async function dropOldBuilds(): Promise<void> {
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(
    (await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)),
  );
}

/** Fills the cache again if another app on the origin has deleted it, and drops old builds. */
async function tidy(): Promise<void> {
  if (!(await caches.match(`${scope}index.html`, { cacheName: CACHE }))) await precache();
  await dropOldBuilds();
}

async function respond(request: Request, path: string): Promise<Response> {
  for (const cacheName of path in FILES ? [CACHE] : await ownCaches()) {
    const cached = await caches.match(scope + path, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

function reportFailure(error: Error): never {
  new BroadcastChannel(FAULTS).postMessage(
    `Peg Solitaire could not store ${scope} for offline play and updates: ${error.message}`,
  );
  throw error;
}

self.addEventListener("install", (event) => event.waitUntil(precache().catch(reportFailure)));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message = event.data as PageMessage;
  if (message === "activate") {
    event.waitUntil(self.skipWaiting());
    return;
  }
  const tidied = message.runs === BUILD ? tidy() : Promise.resolve();
  event.waitUntil(tidied.finally(() => event.source?.postMessage(BUILD)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const asked = address.slice(scope.length).replace(/(^|\/)$/, "$1index.html");
  // Some hosts take `.html` off a page's address, or the slash off a folder's.
  const path = [`${asked}.html`, `${asked}/index.html`].find((it) => it in FILES) ?? asked;
  if (path === CONFIG) event.respondWith(currentConfig());
  else if (path in FILES || path.startsWith("assets/")) event.respondWith(respond(request, path));
});
