// What a volunteer does: a copy of the project's page, with files added to it and no code.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../scripts/setup/shell.js";

/** Two partial translations, for tests only: one with Polish plurals, and one written from the right. */
export const TRANSLATIONS = {
  "words/start/pl.ftl": "name = Polski\ndirection = ltr\nlists = pl\n",
  // As Notepad saves it.
  "words/common/pl.ftl": `\ufeffcell-empty = puste
cell-flips = { $count ->
    [one] odwraca { $count } pionek
    [few] odwraca { $count } pionki
   *[many] odwraca { $count } pionków
}
button-more = Więcej
`.replaceAll("\n", "\r\n"),
  "features/more/words/pl.ftl": "more-settings = Ustawienia\n",
  "words/start/he.ftl": "name = עברית\ndirection = rtl\nlists = he\n",
  "words/common/he.ftl": "turn = התור של { $name }.\nbutton-more = עוד\n",
  "features/more/words/he.ftl": "more-settings = הגדרות\n",
};

/** `files` are texts by their path under www/. */
export function copyWith(files) {
  const root = mkdtempSync(join(tmpdir(), "reversi-words-"));
  for (const name of ["www", "index.html", "add-to-your-site.html"]) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  for (const name of ["node_modules", "generated"]) symlinkSync(join(ROOT, name), join(root, name), "junction");
  const www = join(root, "www");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(www, path)), { recursive: true });
    writeFileSync(join(www, path), text);
  }
  return { root, www, remove: () => rmSync(root, { recursive: true }) };
}
