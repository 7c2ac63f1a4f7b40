import { createHash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { parse as parsePage } from "node-html-parser";

/** @typedef {Uint8Array | string} Contents */

/** The site while it is being built: contents by path. @extends {Map<string, Contents>} */
export class Files extends Map {
  /**
   * Adds a file to assets/ under a name with its hash, and gives its path.
   * @param {string} source
   * @param {Contents} contents
   */
  addAsset(source, contents) {
    const { name, ext } = parse(source);
    const path = `assets/${name}-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}${ext}`;
    this.set(path, contents);
    return path;
  }

  /**
   * Adds tags to a page, before its scripts.
   * @param {string} path
   * @param {string[]} tags
   */
  addToHead(path, ...tags) {
    const page = parsePage(String(this.get(path)));
    page.querySelector("title")?.after(...tags.map((tag) => parsePage(`\n    ${tag}`)));
    this.set(path, String(page));
  }

  /** Differs whenever any file does. */
  hash() {
    const hash = createHash("sha256");
    for (const path of [...this.keys()].sort()) hash.update(path).update(this.get(path) ?? "");
    return hash.digest("hex").slice(0, 12);
  }

  /** @param {string} folder is emptied first */
  async write(folder) {
    await rm(folder, { recursive: true, force: true });
    for (const [path, contents] of this) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), contents);
    }
  }
}
