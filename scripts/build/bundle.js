import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build, mergeConfig } from "vite";
import { ROOT } from "../setup/shell.js";
import { fluentCatalogs } from "../words/plugin.js";

/** @import { InlineConfig, Plugin, Rolldown } from "vite" */

/** The oldest browsers that the site is built for. */
const BROWSERS = ["safari15.4", "ios15.4", "chrome98", "firefox97"];

/**
 * Vite wraps each `import()` in a helper. Its own adds links to the host page and a kilobyte to the first download.
 * @type {Plugin}
 */
const ownImportHelper = {
  name: "own-import-helper",
  enforce: "pre",
  load: (id) =>
    id === "\0vite/preload-helper.js" ? readFile(join(ROOT, "www/platform/import-again.js"), "utf8") : null,
};

/** @type {InlineConfig} */
const SHARED = {
  root: ROOT,
  base: "./",
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [ownImportHelper, fluentCatalogs()],
  build: {
    // Naming the browsers would turn private fields, which they all have, into slower and larger code.
    target: "es2022",
    cssTarget: BROWSERS,
    write: false,
    // A strict content policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, all, { hostType }) => (hostType === "html" ? all : []),
    },
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};

/**
 * Has Vite bundle and minify, and gives its files without writing them.
 * @param {Rolldown.RolldownOptions} rolldownOptions
 * @param {InlineConfig} [config]
 */
export async function bundle(rolldownOptions, config = {}) {
  const built = await build(mergeConfig(mergeConfig(SHARED, { build: { rolldownOptions } }), config));
  return /** @type {Rolldown.RolldownOutput} */ (built).output;
}

/** @param {Rolldown.OutputChunk | Rolldown.OutputAsset} file */
export const contentsOf = (file) => (file.type === "chunk" ? file.code : file.source);

/**
 * One classic script with everything that it imports.
 * @param {string} input
 * @param {Record<string, string>} [define] code to put in place of these names
 */
export async function classicScript(input, define) {
  // The helper around each `import()` names `import.meta`, which a classic script lacks and this one does not need.
  const [{ code }] = await bundle(
    { input, output: { format: "iife" } },
    { define: { ...define, "import.meta": "{}" } },
  );
  return code;
}

/**
 * A module with everything that it refers to inside it, the parts that load on demand included.
 * @param {string} input a script or a page
 */
export function bundleWhole(input) {
  /** @type {Plugin} */
  const stylesAsData = {
    name: "styles-as-data",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(".css?url")) return null;
      const source = JSON.stringify(`${id.slice(0, -"url".length)}inline`);
      return `import text from ${source}; export default "data:text/css;charset=utf-8," + encodeURIComponent(text);`;
    },
  };
  return bundle(
    { input, output: { codeSplitting: false } },
    { plugins: [stylesAsData], build: { assetsInlineLimit: () => true } },
  );
}
