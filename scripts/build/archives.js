import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "../setup/shell.js";

/** @import { Contents, Files } from "./files.js" */

const PLUGIN = "neighborhood-reversi";

/** @param {[path: string, contents: Contents][]} entries */
function zip(entries) {
  const bytes = entries.map(([path, contents]) => [path, Buffer.from(contents)]);
  // A fixed date makes the same site give the same archive.
  return zipSync(Object.fromEntries(bytes), { mtime: new Date(2000, 0, 1) });
}

/**
 * Adds the site as a zip, and the WordPress plugin with the site inside it.
 * @param {Files} files
 */
export async function addArchives(files) {
  const site = [...files];
  const { version } = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
  const plugin = await readFile(join(ROOT, "wordpress", `${PLUGIN}.php`), "utf8");
  files.set("reversi-site.zip", zip(site));
  files.set(
    "reversi-wordpress.zip",
    zip([
      [`${PLUGIN}/${PLUGIN}.php`, plugin.replace("{version}", version)],
      ...site.map(([path, contents]) => /** @type {[string, Contents]} */ ([`${PLUGIN}/site/${path}`, contents])),
    ]),
  );
}
