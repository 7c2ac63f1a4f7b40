import { ensurePackages } from "../setup/packages.js";
import { ensureToolchain } from "../setup/toolchain.js";
import { buildWasm } from "./wasm.js";

/**
 * Sets up whatever is missing, then writes the whole site to dist/.
 * @param {string[]} [only] the wasm modules to compile, to save time; all of them if empty
 */
export async function build(only = []) {
  ensurePackages();
  ensureToolchain();
  await buildWasm(only);
  const { buildSite } = await import("./site.js");
  await buildSite();
}
