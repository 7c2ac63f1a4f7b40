import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { test } from "node:test";

// Only the bundler can import a style sheet's address.
const STYLES_AS_NOTHING = `export const load = (url, context, next) =>
  url.endsWith(".css?url") ? { format: "module", source: "export default ''", shortCircuit: true } : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(STYLES_AS_NOTHING)}`);

const FOLDER = new URL("../../www/features/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FOLDER), "utf8");
const names = readdirSync(FOLDER).filter((name) => !name.includes("."));

test("every feature's folder is in the list", () => {
  assert.deepEqual(
    names.filter((name) => !read("index.js").includes(`import("./${name}/index.js")`)),
    [],
  );
});

test("every sheet and view that is named somewhere exists", async () => {
  const screens = new Set(["play/live"]);
  for (const name of names) {
    const { sheets, views } = (await import(new URL(`${name}/index.js`, FOLDER))).default;
    for (const screen of Object.keys({ ...sheets, ...views })) screens.add(`${name}/${screen}`);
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
