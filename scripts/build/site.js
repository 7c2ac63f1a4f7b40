import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../setup/shell.js";
import { addArchives } from "./archives.js";
import { fillIn, readAsset } from "./assets.js";
import { bundle } from "./bundle.js";
import { Files } from "./files.js";
import { licenses } from "./licenses.js";
import { addManifest, addServiceWorker } from "./offline.js";
import { singleFile } from "./single-file.js";

export const DIST = join(ROOT, "dist");

/**
 * Points a page at the built files, and has it ask for all that it needs at once.
 * @param {string} source
 * @param {Files} files
 * @param {Awaited<ReturnType<typeof bundle>>} built
 */
async function linkPage(source, files, built) {
  const html = (await readFile(join(ROOT, source), "utf8")).replace(/^ *<!--.*-->\n/gm, "");
  const scripts = html.replace(/<script type="module" src="(.+?)"><\/script>/, (_tag, script) => {
    const [entry, ...imported] = built.scriptsOf(script);
    return [
      `<link rel="preload" as="fetch" crossorigin href="${built.assetsFrom("generated/table/table_bg.wasm")}" />`,
      `<script type="module" src="${entry}"></script>`,
      ...imported.map((path) => `<link rel="modulepreload" href="${path}" />`),
      `<link rel="preload" as="style" href="${built.assetsFrom("www/shell/table.css")}" />`,
    ].join("\n    ");
  });
  return fillIn(scripts, /(?<=")www\/[^"]+/g, async ([path]) => files.addAsset(path, await readAsset(path)));
}

export async function buildSite() {
  const built = await bundle(["www/page.js", "www/embed.js", "www/snippet.js"]);
  const files = new Files(built.files);
  const notices = await licenses(built.sources);
  const imports = built.scriptsOf("www/embed.js").map((path) => `import "./${path}";\n`);

  files.set("index.html", await linkPage("index.html", files, built));
  files.set("add-to-your-site.html", await linkPage("www/features/hosting/snippet/page.html", files, built));
  await addManifest(files);
  await addServiceWorker(files, built.assetsFrom("generated/engine/"));

  files.set("embed.js", imports.join(""));
  files.set("reversi-offline.html", await singleFile(notices));
  files.set("LICENSE.txt", notices);
  await addArchives(files);
  await files.write(DIST);
}
