import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { output, ROOT } from "../setup/shell.js";
import { WASM_TARGET } from "../setup/toolchain.js";
import { MODULES } from "./wasm.js";

/** @typedef {[name: string, folder: string]} Library */

/**
 * @param {string[]} sources
 * @returns {Library[]}
 */
function bundledPackages(sources) {
  const names = new Set(sources.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  return [...names].sort().map((name) => [name, join(ROOT, "node_modules", name)]);
}

/** @returns {Library[]} */
function compiledCrates() {
  const features = ["--features", MODULES.map(({ feature }) => feature).join(",")];
  const edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = output("cargo", ["tree", "--target", WASM_TARGET, ...features, ...edges]);
  const metadata = output("cargo", [
    "metadata",
    "--format-version",
    "1",
    "--filter-platform",
    WASM_TARGET,
    ...features,
  ]);
  if (!tree || !metadata) throw new Error("cargo could not list the crates in the wasm");
  const compiled = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, source: string | null, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version, source }) => source && compiled.has(`${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/**
 * Fluent names the Apache License without shipping its text. TypeScript ships that text as it is.
 * @param {string} name
 * @param {string} folder
 */
async function declaredLicense(name, folder) {
  const { license, author } = JSON.parse(await readFile(join(folder, "package.json"), "utf8").catch(() => "{}"));
  if (license !== "Apache-2.0") throw new Error(`${name} is in the site, and has no license file`);
  return `By ${author}\n\n${await readFile(join(ROOT, "node_modules/typescript/LICENSE"), "utf8")}`;
}

/**
 * The project's license, then that of each npm package and crate in the site.
 * @param {string[]} sources
 */
export async function licenses(sources) {
  /** @type {Library[]} */
  const libraries = [["Neighborhood Reversi", ROOT], ...bundledPackages(sources), ...compiledCrates()];
  const texts = libraries.map(async ([name, folder]) => {
    const files = (await readdir(folder)).filter((each) => /^licen[sc]e/i.test(each));
    // Where there is a choice of licenses, MIT is the one taken.
    const file = files.find((each) => /mit/i.test(each)) ?? files[0];
    return `${name}\n\n${await (file ? readFile(join(folder, file), "utf8") : declaredLicense(name, folder))}`;
  });
  return (await Promise.all(texts)).join("\n\n");
}
