// For the old base: the sentences that are still in JavaScript.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

const WWW = new URL("../../www/", import.meta.url);
const FOLDERS = readdirSync(WWW, { recursive: true })
  .filter((path) => /(^|[\\/])en\.js$/.test(path))
  .map((path) => path.slice(0, -"en.js".length));

/** Every catalog of a language, by its folder. */
async function loadWords(language) {
  const load = async (folder) => [folder, (await import(new URL(`${folder}${language}.js`, WWW))).default];
  return Object.fromEntries(await Promise.all(FOLDERS.map(load)));
}

/** For the coach's reasons, which take their arguments by name. */
const FACTS = { rival: "1001", other: "1002", square: "1003", line: "1004", count: "1005", against: "1006" };

/** Every entry of a catalog by its path, with each function called on arguments that can be found again. */
function flatten(entry, path = "") {
  if (typeof entry === "string") return [[path, entry]];
  if (typeof entry !== "function")
    return Object.entries(entry).flatMap(([key, each]) => flatten(each, `${path}.${key}`));
  const marks = ["1001", "1002", "1003", "1004", "1005"];
  if (String(entry).startsWith("({")) return [[path, entry(FACTS)]];
  try {
    return [[path, path.endsWith(".list") ? entry(marks) : entry(...marks)]];
  } catch {
    return [[path, entry(marks)]];
  }
}

const english = new Map(flatten(await loadWords("en")));
const valuesIn = (text) => [...new Set(text.match(/100\d|\b[A-H][1-8]\b/g))].sort();

for (const language of ["es", "ja"]) {
  const translated = new Map(flatten(await loadWords(language)));

  test(`${language} has exactly the entries that English has`, () => {
    assert.deepEqual([...translated.keys()].sort(), [...english.keys()].sort());
  });

  test(`${language} keeps every value and every square that English mentions`, () => {
    for (const [path, text] of english) assert.deepEqual(valuesIn(translated.get(path)), valuesIn(text), path);
  });

  test(`${language} leaves no sentence empty or in English`, () => {
    const sentences = [...english].filter(([, text]) => /[a-z]{2} [a-z]{2}/.test(text));
    assert.deepEqual(
      sentences.filter(([path, text]) => ["", text].includes(translated.get(path))),
      [],
    );
  });
}
