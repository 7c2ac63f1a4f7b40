import assert from "node:assert/strict";
import { test } from "node:test";
import { __vitePreload as importAgain } from "../../www/platform/import-again.js";

globalThis.dispatchEvent = () => true;

/** An `import()` in a browser that has failed to fetch this module once, and never will again. */
const remembered = (path) => () =>
  Promise.reject(new TypeError(`Failed to fetch dynamically imported module: ${new URL(path, import.meta.url)}`));

test("a module that a browser has given up on is fetched under another address, once", async () => {
  const load = remembered("../../www/once.js");
  await assert.rejects(importAgain(load), /Failed to fetch/);
  const [one, other] = [await importAgain(load), await importAgain(load)];
  assert.equal(typeof one.once, "function");
  assert.equal(one, other);
});

test("a module that is still missing fails each time", async () => {
  const load = remembered("./missing.js");
  await assert.rejects(importAgain(load), /Failed to fetch/);
  await assert.rejects(importAgain(load), { code: "download", message: /Cannot find module/ });
});
