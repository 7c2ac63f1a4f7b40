// `npm test -- node browser` runs only those parts.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build/index.js";
import { ensureChromium } from "./setup/browser.js";
import { fail, findProgram, ROOT, run } from "./setup/shell.js";
import { installFromConda, WASM_TARGET } from "./setup/toolchain.js";

/** @type {import("./setup/shell.js").Options} */
const SHOWN = { stdio: ["ignore", "inherit", "inherit"] };

/**
 * @param {string} folder
 * @param {string[]} flags
 */
function nodeTests(folder, ...flags) {
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  run(
    process.execPath,
    ["--test", "--test-reporter=spec", ...flags, ...files.map((name) => join(folder, name))],
    SHOWN,
  );
}

/** @type {Record<string, () => unknown>} */
const PARTS = {
  native: () => run("cargo", ["test", "--all-features"], SHOWN),
  wasm: () =>
    run("cargo", ["test", "--target", WASM_TARGET, "--test", "rules"], {
      ...SHOWN,
      env: { ...process.env, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner" },
    }),
  node: () => nodeTests("tests/node"),
  async browser() {
    await ensureChromium();
    nodeTests("tests/browser");
  },
  "other-browsers"() {
    if (!findProgram("geckodriver")) installFromConda("geckodriver", ["geckodriver"]);
    nodeTests("tests/other-browsers");
  },
  // Packing builds dist/ again, so these take turns.
  deliveries: () => nodeTests("tests/deliveries", "--test-concurrency=1"),
};

// WebKit, Firefox and WordPress need system packages that only .ci/run installs.
const USUAL_PARTS = Object.keys(PARTS).filter((name) => name !== "other-browsers" && name !== "deliveries");

const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL_PARTS;
const parts = chosen.map((name) => PARTS[name] ?? fail(`The parts are: ${Object.keys(PARTS).join(", ")}`));
if (!process.env.REVERSI_CORPUS) console.log("REVERSI_CORPUS is not set: the tests on real game records are skipped.");
await build();
for (const part of parts) await part();
