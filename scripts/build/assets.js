import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../setup/shell.js";

/** The oldest browsers that the site is built for. */
export const BROWSERS = ["safari15.4", "chrome98", "firefox97"];

const ASSET_URL = /new URL\(\s*(["'])([\w./-]+\.\w+)\1,\s*import\.meta\.url,?\s*\)/g;

/**
 * One style sheet or script with everything that it imports, minified.
 * @param {string} path
 */
export async function flatten(path) {
  const result = await build({ entryPoints: [path], bundle: true, minify: true, target: BROWSERS, write: false });
  return result.outputFiles[0]?.contents ?? new Uint8Array();
}

/**
 * A file as the site serves it.
 * @param {string} path within the project
 */
export const readAsset = (path) => (/\.(css|js)$/.test(path) ? flatten : readFile)(join(ROOT, path));

/**
 * `replaceAll`, for replacements that have to be waited for.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: RegExpExecArray) => Promise<string>} replacement
 */
export async function fillIn(text, pattern, replacement) {
  const replacements = await Promise.all([...text.matchAll(pattern)].map(replacement));
  return text.replaceAll(pattern, () => replacements.shift() ?? "");
}

/**
 * Makes `new URL("./file", import.meta.url)` follow its file into the bundle, as other bundlers do.
 * @param {"file" | "dataurl"} loader a hashed file beside the script, or a data: URL inside it
 * @returns {import("esbuild").Plugin}
 */
export const assetUrls = (loader) => ({
  name: "asset-urls",
  setup(bundler) {
    bundler.onResolve({ filter: /^asset:/ }, ({ path, importer }) => ({
      // A path within the project keeps the hashes the same in every checkout.
      path: relative(ROOT, join(dirname(importer), path.slice("asset:".length))).replaceAll(sep, "/"),
      namespace: "asset",
    }));

    bundler.onLoad({ filter: /./, namespace: "asset" }, async ({ path }) => ({
      contents: await readAsset(path),
      loader,
    }));

    bundler.onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path }) => {
      /** @type {string[]} */
      const imports = [];
      const code = (await readFile(path, "utf8")).replace(ASSET_URL, (_match, _quote, asset) => {
        const name = `assetUrl${imports.length}`;
        imports.push(`import ${name} from "asset:${asset}";`);
        return `new URL(${name}, import.meta.url)`;
      });
      return { contents: `${code}\n${imports.join("\n")}` };
    });
  },
});
