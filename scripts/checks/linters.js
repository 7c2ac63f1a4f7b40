import { buildWasm, MODULES } from "../build/wasm.js";
import { packageTool } from "../setup/packages.js";
import { perform } from "../setup/shell.js";
import { WASM_TARGET } from "../setup/toolchain.js";
import { cargo } from "./parts.js";

/** @param {string[]} args */
const clippy = (...args) => cargo(["clippy", "--quiet", ...args, "--", "-D", "warnings"]);

/** @param {boolean} [fix] */
export async function lintRust(fix) {
  await cargo(["fmt", "--all", ...(fix ? [] : ["--check"])]);
  await clippy("--workspace", "--all-features", "--all-targets");
  await clippy("--target", WASM_TARGET, "--features", MODULES.map(({ feature }) => feature).join(","));
}

/** @param {boolean} [fix] */
export async function lintScripts(fix) {
  const fixing = fix ? ["--write"] : [];
  await perform(process.execPath, packageTool("@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...fixing));
  await perform(process.execPath, ["scripts/words.js"]);
  // The type checker reads the declarations in generated/.
  await buildWasm([]);
  for (const project of [".", "www/features/hosting/offline/worker"]) {
    await perform(process.execPath, packageTool("typescript/bin/tsc", "--project", project));
  }
}
