import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, parse, relative, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../setup/shell.js";
import { assetUrls, BROWSERS, flatten } from "./assets.js";

export const DIST = join(ROOT, "dist");

/** @typedef {import("esbuild").Metafile["outputs"]} Outputs */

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

/** Every name carries a hash of the content, so that old scripts never meet new wasm. */
async function bundle() {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["www/page.js", "www/embed.js"],
    outdir: join(DIST, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: BROWSERS,
    metafile: true,
    plugins: [assetUrls("file"), oneFirstChunk],
  });
  return metafile.outputs;
}

/**
 * The built script for a source file, then every script that it needs at once.
 * @param {Outputs} outputs
 * @param {string} source
 */
function scriptsOf(outputs, source) {
  const scripts = new Set(Object.keys(outputs).filter((path) => outputs[path]?.entryPoint === source));
  for (const script of scripts) {
    for (const { path, kind } of outputs[script]?.imports ?? []) if (kind === "import-statement") scripts.add(path);
  }
  return [...scripts].map((path) => `assets/${basename(path)}`);
}

/**
 * @param {Outputs} outputs
 * @param {string} source
 */
function assetOf(outputs, source) {
  const path = Object.keys(outputs).find(
    (each) => each.endsWith(parse(source).ext) && `asset:${source}` in (outputs[each]?.inputs ?? {}),
  );
  if (!path) throw new Error(`${source} is not in the bundle`);
  return `assets/${basename(path)}`;
}

/**
 * Writes a file that a page links to, under a hashed name.
 * @param {string} source
 */
async function writeLinked(source) {
  const { name, ext } = parse(source);
  const contents = await (ext === ".css" ? flatten : readFile)(join(ROOT, source));
  const path = `assets/${name}-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}${ext}`;
  await writeFile(join(DIST, path), contents);
  return path;
}

/**
 * Points index.html at the built files, and has it ask for all of the first download at once.
 * @param {Outputs} outputs
 */
async function writePage(outputs) {
  let html = await readFile(join(ROOT, "index.html"), "utf8");
  for (const [, source = ""] of html.matchAll(/href="(www\/[^"]+)"/g))
    html = html.replace(source, await writeLinked(source));
  const [entry, ...imported] = scriptsOf(outputs, "www/page.js");
  const tags = [
    `<link rel="preload" as="fetch" crossorigin href="${assetOf(outputs, "generated/table/table_bg.wasm")}" />`,
    `<script type="module" src="${entry}"></script>`,
    ...imported.map((path) => `<link rel="modulepreload" href="${path}" />`),
    `<link rel="preload" as="style" href="${assetOf(outputs, "www/styles/table.css")}" />`,
  ];
  html = html.replace(/^ *<!--.*-->\n/gm, "");
  html = html.replace('<script type="module" src="www/page.js"></script>', tags.join("\n    "));
  await writeFile(join(DIST, "index.html"), html);
}

export async function buildSite() {
  await rm(DIST, { recursive: true, force: true });
  const outputs = await bundle();
  await writePage(outputs);
  const imports = scriptsOf(outputs, "www/embed.js").map((path) => `import "./${path}";\n`);
  await writeFile(join(DIST, "embed.js"), imports.join(""));
}
