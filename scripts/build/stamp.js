// The modules share one file in target/, so cargo cannot tell which of them are up to date.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { output, ROOT } from "../setup/shell.js";

const RECIPE = ["Cargo.toml", "Cargo.lock", "scripts/build/wasm.js"];

/**
 * The files that a compilation read, from cargo's dep-info file, and their crates' manifests.
 * @param {string} depInfo
 */
export function sourcesIn(depInfo) {
  const [_product, ...sources] = readFileSync(depInfo, "utf8")
    .trim()
    .split(/(?<!\\) /);
  const files = sources.map((path) => relative(ROOT, resolve(ROOT, path.replaceAll("\\ ", " "))));
  const manifests = files.flatMap((path) => /^crates.[\w-]+./.exec(path)?.[0].concat("Cargo.toml") ?? []);
  return [...files, ...new Set(manifests)];
}

/** Records what a folder of generated/ was built from. */
export class Stamp {
  #file;
  #tools;
  #begun = Date.now();

  /**
   * @param {string} folder
   * @param {string} profile
   */
  constructor(folder, profile) {
    this.#file = join(folder, ".sources.json");
    this.#tools = `${profile} ${output("rustc", ["--version"])}`;
  }

  isFresh() {
    if (!existsSync(this.#file)) return false;
    const { sources, hash } = JSON.parse(readFileSync(this.#file, "utf8"));
    return hash === this.#hash(sources);
  }

  remove() {
    rmSync(this.#file, { force: true });
  }

  /** @param {string[]} sources */
  write(sources) {
    const editedMeanwhile = sources.some((path) => statSync(join(ROOT, path)).mtimeMs > this.#begun);
    if (!editedMeanwhile) writeFileSync(this.#file, JSON.stringify({ sources, hash: this.#hash(sources) }));
  }

  /** @param {string[]} sources */
  #hash(sources) {
    const hash = createHash("sha256").update(this.#tools);
    const files = [...RECIPE, ...sources].map((path) => join(ROOT, path));
    for (const file of files.filter(existsSync)) hash.update(readFileSync(file));
    return hash.digest("hex");
  }
}
