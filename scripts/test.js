// `npm test -- node browser` runs only those parts. The slow checks are in test-release.js.
import { build } from "./build/index.js";
import { cargo, nodeTests, runParts, testFiles } from "./checks/parts.js";
import { ensureChromium } from "./setup/browser.js";
import { keepCompiledCrates } from "./setup/compiled-crates.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureToolchain, WASM_TARGET } from "./setup/toolchain.js";

const only = process.argv.slice(2);
const hasCorpus = Boolean(process.env.REVERSI_CORPUS);
if (!hasCorpus) console.log("REVERSI_CORPUS is not set: the tests on real game records are skipped.");

ensurePackages();
ensureToolchain();
if (only.length === 0 || only.includes("browser")) await ensureChromium();

/** @type {Promise<void> | undefined} */
let building;
function built() {
  building ??= build();
  return building;
}

const rust = {
  async native() {
    await cargo(["test", "--all-features", "--no-fail-fast"]);
    if (hasCorpus) await cargo(["test", "--all-features", "--tests", "--quiet", "--", "--ignored", "corpus"]);
  },
  wasm: () =>
    cargo(["test", "--target", WASM_TARGET, "--test", "rules"], {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    }),
};

const site = {
  node: () => built().then(() => nodeTests(testFiles("node"))),
  browser: () => built().then(() => nodeTests(testFiles("browser"))),
};

if ((await runParts([rust, site], only)) && only.length === 0) keepCompiledCrates("test");
