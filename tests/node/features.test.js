import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../../www/features/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FOLDER), "utf8");
const names = readdirSync(FOLDER).filter((name) => !name.includes("."));

test("every feature's folder is in the list", () => {
  assert.deepEqual(
    names.filter((name) => !read("index.js").includes(`import("./${name}/index.js")`)),
    [],
  );
});

test("every sheet and view that is named somewhere exists", () => {
  const screens = new Set(["play/live"]);
  for (const name of names) {
    for (const [, list] of read(`${name}/index.js`).matchAll(/(?:sheets|views): (\{[^}]*\})/g)) {
      for (const [, screen] of list.matchAll(/[{,]\s*(\w+)(?=\s*[:,}])/g)) screens.add(`${name}/${screen}`);
    }
  }
  const mention = new RegExp(`(?<=")(${names.join("|")})/\\w+(?=")`, "g");
  const named = readdirSync(FOLDER, { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .flatMap((path) => read(path).match(mention) ?? []);
  assert.ok(named.length > 0);
  assert.deepEqual(
    named.filter((screen) => !screens.has(screen)),
    [],
  );
});
