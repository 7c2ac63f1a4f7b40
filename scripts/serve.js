import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { extname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { memoryRelay } from "./relay.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".zip": "application/zip",
};

/** @type {Map<string, { plain: Buffer, zipped: Buffer }>} */
const known = new Map();

/**
 * Answers requests with the files in a folder, gzipped as a static host would.
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function staticFiles(folder) {
  const top = resolve(folder);
  return async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(top, path.endsWith("/") ? `${path}index.html` : path);
      if (!file.startsWith(top + sep)) throw new Error("outside the site");
      const plain = await readFile(file);
      const earlier = known.get(file);
      const zipped = earlier?.plain.equals(plain) ? earlier.zipped : gzipSync(plain);
      known.set(file, { plain, zipped });
      const gzip = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
      if (gzip) response.setHeader("content-encoding", "gzip");
      response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
      response.setHeader("vary", "accept-encoding");
      response.end(gzip ? zipped : plain);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  };
}

/**
 * The site with a relay at /relay. Unless the folder has a settings file, the site is told of that relay.
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function siteWithRelay(folder) {
  const [files, relay] = [staticFiles(folder), memoryRelay()];
  return (request, response) => {
    // A page at another address can then embed the board.
    response.setHeader("access-control-allow-origin", "*");
    const { url = "" } = request;
    if (url.startsWith("/relay/")) relay(Object.assign(request, { url: url.slice("/relay".length) }), response);
    else if (url !== "/reversi-settings.json" || existsSync(join(folder, url))) files(request, response);
    else response.setHeader("content-type", "application/json").end(JSON.stringify({ relay: "./relay" }));
  };
}

/**
 * @param {import("node:http").RequestListener} listener
 * @param {number} [port] 0 takes any free one
 * @param {string} [host]
 * @returns {Promise<{ port: number, url: string, close(): void }>}
 */
export function listen(listener, port = 0, host = "127.0.0.1") {
  const server = createServer(listener);
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return new Promise((listening, failed) => {
    server.once("error", failed).listen(port, host, () => {
      const taken = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
      listening({ port: taken, url: `http://127.0.0.1:${taken}/`, close });
    });
  });
}

const USUAL_PORT = 8080;

/**
 * Serves the site and prints where. Saved games belong to an address, so the port stays the same
 * unless it is taken.
 * @param {string} folder
 * @param {{ lan?: boolean, port?: string }} options
 */
export async function serveSite(folder, { lan, port }) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`The port is a number from 0 to 65535, not "${port}".`);
  }
  const site = siteWithRelay(folder);
  const start = (/** @type {number} */ at) => listen(site, at, lan ? "0.0.0.0" : "127.0.0.1");
  const server = await start(Number(port ?? USUAL_PORT)).catch((error) => {
    if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    console.log(`Port ${USUAL_PORT} is taken, so this is on another one.`);
    return start(0);
  });
  console.log(`Neighborhood Reversi is at ${server.url}`);
  if (!lan) return;
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const reachable = addresses.filter(({ family, internal }) => family === "IPv4" && !internal);
  for (const { address } of reachable) console.log(`On a tablet on this network: http://${address}:${server.port}/`);
  if (reachable.length === 0) console.log("This computer is on no network that a tablet could join.");
}
