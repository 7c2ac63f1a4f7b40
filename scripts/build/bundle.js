import { readFile } from "node:fs/promises";
import { basename, join, parse, relative, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../setup/shell.js";
import { assetUrls, BROWSERS } from "./assets.js";

/**
 * esbuild makes a chunk for each set of importers, which would cut the first download into many
 * requests. If every part that loads on demand imports the whole element, that stays one chunk.
 * @type {import("esbuild").Plugin}
 */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      return { path: relative(ROOT, join(resolveDir, path)).replaceAll(sep, "/"), namespace: "on-demand" };
    });
    bundler.onLoad({ filter: /./, namespace: "on-demand" }, async ({ path }) => {
      const hasDefault = /^export (default |.* as default\b|\{ default\b)/m.test(
        await readFile(join(ROOT, path), "utf8"),
      );
      const exports = `export * from "./${path}";${hasDefault ? `export { default } from "./${path}";` : ""}`;
      return { contents: `import "./www/embed.js";${exports}`, resolveDir: ROOT };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
export const BUNDLING = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: BROWSERS,
};

/** @param {string} output */
const inSite = (output) => `assets/${basename(output)}`;

/**
 * The site's scripts and all that they refer to. Every name carries a hash of the content, so that
 * old scripts never meet new wasm.
 * @param {string[]} entryPoints
 */
export async function bundle(entryPoints) {
  const { metafile, outputFiles } = await build({
    ...BUNDLING,
    entryPoints,
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    splitting: true,
    write: false,
    metafile: true,
    plugins: [assetUrls("file"), oneFirstChunk],
  });
  const { inputs, outputs } = metafile;

  /**
   * The built copies of the assets whose source path starts like this.
   * @param {string} source
   */
  const assetsFrom = (source) =>
    Object.entries(outputs)
      .filter(([path, output]) => {
        const [input = "", ...others] = Object.keys(output.inputs);
        return others.length === 0 && input.startsWith(`asset:${source}`) && parse(input).ext === parse(path).ext;
      })
      .map(([path]) => inSite(path));

  return {
    files: outputFiles.map(({ path, contents }) => /** @type {const} */ ([inSite(path), contents])),
    sources: Object.keys(inputs),
    assetsFrom,

    /**
     * The built script for a source file, then every script that it needs at once.
     * @param {string} source
     */
    scriptsOf(source) {
      const scripts = new Set(Object.keys(outputs).filter((path) => outputs[path]?.entryPoint === source));
      for (const script of scripts) {
        for (const { path, kind } of outputs[script]?.imports ?? []) if (kind === "import-statement") scripts.add(path);
      }
      return [...scripts].map(inSite);
    },
  };
}
