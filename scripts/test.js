// `npm test -- node browser` runs only those parts, and `-- --lint` adds the linters. The slow checks are in
// test-release.js.
import { parseArgs } from "node:util";
import { build } from "./build/index.js";
import { lintRust, lintScripts } from "./checks/linters.js";
import { browserTests, cargo, nodeTests, runParts, testFiles } from "./checks/parts.js";
import { ensureChromium } from "./setup/browser.js";
import { keepCompiledCrates } from "./setup/compiled-crates.js";
import { ensureToolchain, WASM_TARGET } from "./setup/toolchain.js";

const { values, positionals: only } = parseArgs({ options: { lint: { type: "boolean" } }, allowPositionals: true });
const hasCorpus = Boolean(process.env.REVERSI_CORPUS);
if (!hasCorpus) console.log("REVERSI_CORPUS is not set: the tests on real game records are skipped.");

ensureToolchain();

/** @type {Promise<void> | undefined} */
let building;
function built() {
  building ??= build();
  return building;
}

// The first lane compiles while the second installs the npm packages.
const first = {
  async native() {
    await cargo(["test", "--workspace", "--all-features", "--no-fail-fast"]);
    if (hasCorpus)
      await cargo(["test", "--workspace", "--all-features", "--tests", "--quiet", "--", "--ignored", "corpus"]);
  },
  wasm: () =>
    cargo(["test", "--target", WASM_TARGET, "-p", "reversi-rules", "--test", "rules"], {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    }),
  ...(values.lint && { "lint-rust": lintRust }),
  node: () => built().then(() => nodeTests(testFiles("node"))),
};

const second = {
  ...(values.lint && { "lint-js": () => built().then(() => lintScripts()) }),
  async browser() {
    await built();
    await ensureChromium();
    await browserTests();
  },
};

await runParts([first, second], only);
if (only.length === 0) keepCompiledCrates(values.lint ? "lint" : "test");
