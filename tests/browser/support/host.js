import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** A plain static host on loopback, which a test can make misbehave. */
export class Host {
  /** Folders by URL prefix. */
  mounts = { "/": "dist" };
  headers = {};
  /** May answer a path itself, with `{ status, headers, body }`. */
  intercept = () => undefined;
  requests = [];
  #server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    this.requests.push(pathname);
    const { status = 200, headers, body } = this.intercept(pathname) ?? this.file(pathname);
    response.writeHead(status, { ...this.headers, ...headers }).end(body);
  });

  file(pathname) {
    const prefix = Object.keys(this.mounts).find((it) => pathname.startsWith(it));
    const rest = pathname.slice(prefix?.length).replace(/(^|\/)$/, "$1index.html");
    const path = prefix && join(this.mounts[prefix], rest);
    if (!path || !existsSync(path) || !statSync(path).isFile()) return { status: 404 };
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    return { headers: { "content-type": type }, body: readFileSync(path) };
  }

  /** Serves `html` at `path`, and returns its address. */
  page(path, html, headers = {}) {
    const before = this.intercept;
    const reply = { headers: { "content-type": TYPES[".html"], ...headers }, body: html };
    this.intercept = (asked) => (asked === path ? reply : before(asked));
    return this.origin + path;
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
