import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../setup/shell.js";

/** What the service worker stores besides assets/. */
const PAGES = ["index.html", "add-to-your-site.html", "manifest.webmanifest"];

/** How much a device stores for offline use, by kind of file. */
export default function benchOffline() {
  const paths = [...PAGES, ...readdirSync(join(DIST, "assets")).map((name) => `assets/${name}`)];
  /** @param {string[]} some */
  const weigh = (some) => ({
    files: some.length,
    kB: Math.round(some.reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0) / 1000),
  });
  const kinds = [...new Set(paths.map((path) => path.split(".").at(-1)))];
  const rows = kinds.map((kind) => [kind, weigh(paths.filter((path) => path.endsWith(`.${kind}`)))]);
  console.log("\nStored for offline use, gzipped");
  console.table({ ...Object.fromEntries(rows), all: weigh(paths) });
}
