import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "../setup/shell.js";
import { classicScript } from "./bundle.js";

/** @import { Contents, Files } from "./files.js" */

const PLUGIN = "neighborhood-reversi";

/**
 * Unzipping keeps a file's date, and hosts tell by its date whether it has changed. So each release
 * needs its own. SOURCE_DATE_EPOCH fixes it, for a build that has to be repeatable.
 */
function releaseDate() {
  const seconds = process.env.SOURCE_DATE_EPOCH;
  return seconds ? new Date(1000 * Number(seconds)) : new Date();
}

/** @param {[path: string, contents: Contents][]} entries */
function zip(entries, folder = "") {
  const bytes = entries.map(([path, contents]) => [
    folder + path,
    [Buffer.from(contents), { level: path.endsWith(".zip") ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(bytes), { mtime: releaseDate() });
}

/**
 * Adds the WordPress plugin with the site inside it, and then the site as a zip. That has the plugin in
 * it, so that any copy of the site can hand it out.
 * @param {Files} files
 */
export async function addArchives(files) {
  const { version } = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
  const php = await readFile(join(ROOT, "wordpress", `${PLUGIN}.php`), "utf8");
  /** @type {[path: string, contents: Contents][]} */
  const plugin = [
    [`${PLUGIN}.php`, php.replace("{version}", version)],
    ["block.js", await classicScript("wordpress/block.js")],
  ];
  for (const [path, contents] of files) plugin.push([`site/${path}`, contents]);
  files.set("reversi-wordpress.zip", zip(plugin, `${PLUGIN}/`));
  files.set("reversi-site.zip", zip([...files]));
}
