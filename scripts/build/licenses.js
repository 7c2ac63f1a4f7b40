import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../setup/shell.js";

/**
 * The project's license, then that of each npm package in the bundle.
 * @param {string[]} sources
 */
export async function licenses(sources) {
  const packages = new Set(sources.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const texts = [`Neighborhood Reversi\n\n${await readFile(join(ROOT, "LICENSE"), "utf8")}`];
  for (const name of [...packages].sort()) {
    const folder = join(ROOT, "node_modules", name);
    const file = (await readdir(folder)).find((each) => /^licen[sc]e/i.test(each));
    if (!file) throw new Error(`${name} is in the site, and has no license file`);
    texts.push(`${name}\n\n${await readFile(join(folder, file), "utf8")}`);
  }
  return texts.join("\n\n");
}
