// `npm run lint -- rust` or `-- js` checks only that half; `-- --fix` also repairs what it can.
import { parseArgs } from "node:util";
import { buildWasm, MODULES } from "./build/wasm.js";
import { ensurePackages, packageTool } from "./setup/packages.js";
import { run } from "./setup/shell.js";
import { ensureToolchain, WASM_TARGET } from "./setup/toolchain.js";

const { values, positionals } = parseArgs({ options: { fix: { type: "boolean" } }, allowPositionals: true });
const [only] = positionals;

ensurePackages();
ensureToolchain();

if (only !== "js") {
  run("cargo", ["fmt", "--all", ...(values.fix ? [] : ["--check"])]);
  /** @param {string[]} args */
  const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);
  clippy("--all-features", "--all-targets");
  clippy("--target", WASM_TARGET, "--tests");
  for (const feature of new Set(MODULES.map((module) => module.feature))) {
    clippy("--target", WASM_TARGET, "--no-default-features", "--features", feature);
  }
}

if (only !== "rust") {
  // The type checker reads the declarations that wasm-bindgen writes.
  if (!only) buildWasm([]);
  run(
    process.execPath,
    packageTool("@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...(values.fix ? ["--write"] : [])),
  );
  for (const project of [".", "www/features/hosting/offline/worker"]) {
    run(process.execPath, packageTool("typescript/bin/tsc", "--project", project));
  }
}
