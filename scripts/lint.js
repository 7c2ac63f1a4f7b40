// `npm run lint -- rust` or `-- js` checks only that half; `-- --fix` also repairs what it can.
import { parseArgs } from "node:util";
import { buildWasm, MODULES } from "./build/wasm.js";
import { cargo, runParts } from "./checks/parts.js";
import { keepCompiledCrates } from "./setup/compiled-crates.js";
import { ensurePackages, packageTool } from "./setup/packages.js";
import { perform } from "./setup/shell.js";
import { ensureToolchain, WASM_TARGET } from "./setup/toolchain.js";

const { values, positionals } = parseArgs({ options: { fix: { type: "boolean" } }, allowPositionals: true });

/** @param {string[]} args */
const clippy = (...args) => cargo(["clippy", "--quiet", ...args, "--", "-D", "warnings"]);

async function rust() {
  await cargo(["fmt", "--all", ...(values.fix ? [] : ["--check"])]);
  await clippy("--all-features", "--all-targets");
  await clippy("--target", WASM_TARGET, "--tests");
  for (const feature of new Set(MODULES.map((module) => module.feature))) {
    await clippy("--target", WASM_TARGET, "--no-default-features", "--features", feature);
  }
}

async function js() {
  const fixing = values.fix ? ["--write"] : [];
  await perform(process.execPath, packageTool("@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...fixing));
  // The type checker reads the declarations in generated/.
  await buildWasm([]);
  for (const project of [".", "www/features/hosting/offline/worker"]) {
    await perform(process.execPath, packageTool("typescript/bin/tsc", "--project", project));
  }
}

ensurePackages();
ensureToolchain();
if ((await runParts([{ rust }, { js }], positionals)) && positionals.length === 0) keepCompiledCrates("lint");
