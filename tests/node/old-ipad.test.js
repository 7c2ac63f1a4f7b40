import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
