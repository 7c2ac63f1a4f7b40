import { basename, join } from "node:path";
import { DIST, ROOT } from "../setup/shell.js";
import { writeIds } from "../words/ids.js";
import { addArchives } from "./archives.js";
import { bundle, classicScript, contentsOf } from "./bundle.js";
import { Files } from "./files.js";
import { licenses } from "./licenses.js";
import { addManifest, addServiceWorker } from "./offline.js";
import { singleFile } from "./single-file.js";

/** A request costs a tablet more than a few kilobytes do. Where two groups want a module, the first has it. */
const GROUPS = [
  // The element, and all that it and its page need, whoever else imports parts of it.
  { name: "element", test: /www.(embed|platform.fragment)\.js$/ },
  // The small parts that sheets share.
  {
    name: "controls",
    test: /lucide|lit-html|www.(shell.controls|board|levels|platform.(day|files|home-screen))/,
    minShareCount: 2,
  },
  { name: "archive", test: /www.platform.archive\.js$/ },
  { name: "shelf", test: /www.features.shelf.shelf\.js$/ },
];

/**
 * Every name in assets/ carries a hash of the content, so that old scripts never meet new wasm.
 * @param {string} [root] a copy of the project
 */
export const bundleSite = (root = ROOT) =>
  bundle(
    {
      input: { page: "index.html", snippet: "add-to-your-site.html", embed: "www/embed.js" },
      output: { hashCharacters: "base36", codeSplitting: { groups: GROUPS } },
    },
    { root },
  );

/** A quick build has only the pages and their assets: no single file, zips or licenses. */
export async function buildSite() {
  writeIds(join(ROOT, "www"));
  const built = await bundleSite();
  const files = new Files(built.map((file) => [file.fileName, contentsOf(file)]));

  /**
   * The built copies of the assets whose source path has this in it.
   * @param {string} source
   */
  const assetsFrom = (source) =>
    built
      .filter((file) => file.type === "asset" && file.originalFileNames.some((name) => name.includes(source)))
      .map((file) => file.fileName);

  const firstWords = built.flatMap((file) => {
    const source = file.type === "chunk" ? file.facadeModuleId : null;
    return source?.includes("www/words/common/") ? [[basename(source), file.fileName]] : [];
  });
  const early = await classicScript("www/early.js", { FIRST_WORDS: JSON.stringify(Object.fromEntries(firstWords)) });

  // The script would ask for the wasm and the styles a round trip later.
  files.addToHead(
    "index.html",
    `<script defer src="${files.addAsset("early.js", early)}"></script>`,
    `<link rel="preload" as="fetch" id="reversi-wasm" href="${assetsFrom("generated/table/table_bg.wasm")}">`,
    `<link rel="preload" as="style" href="${assetsFrom("www/shell/table.css")}">`,
  );
  await addManifest(files);
  await addServiceWorker(files);

  const element = built.find((file) => file.type === "chunk" && file.isEntry && file.name === "embed");
  files.set("embed.js", `import "./${element?.fileName}";\n`);
  if (!process.env.REVERSI_QUICK) {
    const notices = await licenses(built.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
    files.set("reversi-offline.html", await singleFile(notices));
    files.set("LICENSE.txt", notices);
    await addArchives(files);
  }
  await files.write(DIST);
}
