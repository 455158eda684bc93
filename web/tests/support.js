// What the tests and the benchmark share: the command, a host for a folder, and Chromium.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/** Runs the command that `GRIDLEX` names, or else the one that Cargo builds with these `flags`. */
export function command(args, { cwd, flags = [] } = {}) {
  const cargo = ["run", "--quiet", "--manifest-path", join(WEB, "../Cargo.toml"), ...flags, "--"];
  const [program, ...first] = process.env.GRIDLEX
    ? [resolve(process.env.GRIDLEX)]
    : ["cargo", ...cargo];
  const how = { cwd, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" };
  return execFileSync(program, [...first, ...args], how);
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest of hosts, with `folder` deep inside it. It notes what it sends, compressed. */
export async function host(folder) {
  const place = "/some/folder/";
  const site = { sent: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(place.length) || "index.html";
    const bytes = path.startsWith(place) && (await readFile(join(folder, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    const packed = gzipSync(bytes);
    site.sent.push({ at: Date.now(), bytes: packed.length });
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(packed);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${place}`, close });
}

/** The Chromium that `CHROMIUM` names, or else the one on the path. */
export function browser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((it) => names.map((n) => join(it, n)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or give its path in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
