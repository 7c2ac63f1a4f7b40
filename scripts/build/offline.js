import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { ROOT } from "../setup/shell.js";
import { classicScript } from "./bundle.js";

/** @import { Files } from "./files.js" */

const PAPER = "#f6eedd";
const FELT = "#35875f";
const MANIFEST = "manifest.webmanifest";
/** Above this, a file that the first page does not need is left out while a device saves data. */
const LARGE_BYTES = 100_000;

/**
 * Adds the manifest and the icons, which are all drawn from icon.svg.
 * @param {Files} files
 */
export async function addManifest(files) {
  await initWasm(readFile(join(ROOT, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  const svg = await readFile(join(ROOT, "www/icon.svg"), "utf8");
  /**
   * @param {number} size
   * @param {"any" | "maskable"} purpose a maskable icon has a margin for the device to cut its own shape from
   */
  function icon(size, purpose) {
    const padded = purpose === "maskable";
    const drawing = padded ? svg.replace('viewBox="0 0 64 64"', 'viewBox="-8 -8 80 80"') : svg;
    const image = new Resvg(drawing, { fitTo: { mode: "width", value: size }, ...(padded && { background: FELT }) });
    const src = files.addAsset(`icon-${purpose}-${size}.png`, image.render().asPng());
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
  }

  const manifest = {
    name: "Neighborhood Reversi",
    short_name: "Reversi",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
  };
  files.set(MANIFEST, JSON.stringify(manifest));
  files.addToHead(
    "index.html",
    `<link rel="manifest" href="${MANIFEST}">`,
    `<link rel="apple-touch-icon" href="${icon(180, "maskable").src}">`,
  );
}

/**
 * Makes a release of the files so far: names it in each page, and adds the worker that stores it.
 * @param {Files} files
 */
export async function addServiceWorker(files) {
  const id = files.hash();
  const paths = [...files.keys()];
  const pages = paths.filter((path) => path.endsWith(".html"));
  for (const page of pages) files.addToHead(page, `<meta name="reversi-release" content="${id}">`);
  files.set(MANIFEST, JSON.stringify({ ...JSON.parse(String(files.get(MANIFEST))), release: id }));

  const firstPage = String(files.get("index.html"));
  const sizeOf = (/** @type {string} */ path) => Buffer.byteLength(files.get(path) ?? "");
  const assets = paths.filter((path) => path.startsWith("assets/")).sort((one, other) => sizeOf(one) - sizeOf(other));
  /** @type {import("../../www/features/hosting/offline/messages.js").Release} */
  const release = {
    id,
    pages: [...pages, MANIFEST],
    assets: assets.map((path) => ({
      path,
      integrity: `sha256-${createHash("sha256")
        .update(files.get(path) ?? "")
        .digest("base64")}`,
      large: sizeOf(path) > LARGE_BYTES && !firstPage.includes(path),
    })),
  };
  const worker = "www/features/hosting/offline/worker/index.js";
  files.set("sw.js", await classicScript(worker, { RELEASE: JSON.stringify(release) }));
}
