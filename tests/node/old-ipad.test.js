import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import binaryen from "binaryen";
import { MODULES } from "../../scripts/build/wasm.js";

const { Features } = binaryen;
const SAFARI_15 =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.SignExt |
  Features.NontrappingFPToInt |
  Features.MutableGlobals;

for (const { name } of MODULES) {
  test(`the ${name} wasm has no externref, no SIMD and nothing else that iPadOS 15.4 lacks`, () => {
    const module = binaryen.readBinary(readFileSync(`generated/${name}/${name}_bg.wasm`));
    assert.equal(/externref|v128/.exec(module.emitText())?.[0], undefined);
    module.setFeatures(SAFARI_15);
    assert.ok(module.validate());
  });
}

test("no script has a static block or a lookbehind, which iPadOS 15.4 cannot parse", () => {
  const scripts = readdirSync("dist", { recursive: true }).filter((path) => path.endsWith(".js"));
  assert.ok(scripts.length > 0);
  assert.deepEqual(
    scripts.filter((path) => /\bstatic\{|\(\?<[=!]/.test(readFileSync(`dist/${path}`, "utf8"))),
    [],
  );
});
