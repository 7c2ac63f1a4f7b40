import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../setup/shell.js";
import { assetUrls, fillIn, readAsset } from "./assets.js";
import { BUNDLING } from "./bundle.js";

/** @param {string} source */
async function inlineScript(source) {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: [source],
    write: false,
    plugins: [assetUrls("dataurl")],
  });
  const code = outputFiles[0]?.text ?? "";
  if (/<\/script|<!--/i.test(code)) throw new Error("The script holds text that would break out of its tag");
  return `<script type="module">${code}</script>`;
}

/** @param {string} source */
async function dataUrl(source) {
  const type = source.endsWith(".css") ? "text/css" : "image/svg+xml";
  return `data:${type};base64,${Buffer.from(await readAsset(source)).toString("base64")}`;
}

/**
 * index.html with everything inside it, the parts that load on demand included.
 * @param {string} notices the licenses
 */
export async function singleFile(notices) {
  const page = (await readFile(join(ROOT, "index.html"), "utf8"))
    .replace(/^ *(<!--|<link rel="manifest"|<script defer).*\n/gm, "")
    .replace("</html>", () => `<!--\n${notices.replaceAll("--", "–")}-->\n</html>`);
  const linked = await fillIn(page, /(?<=href=")www\/[^"]+/g, ([source]) => dataUrl(source));
  return fillIn(linked, /<script type="module" src="(.+?)"><\/script>/g, ([, source = ""]) => inlineScript(source));
}
