import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

/** Installs the npm packages unless they are all there. Import what needs them after this. */
export function ensurePackages() {
  const { dependencies, devDependencies } = readJson("package.json");
  const installed = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === version;
  });
  if (installed) return;
  run("npm", ["ci", "--include=dev", "--ignore-scripts"], { shell: process.platform === "win32" });
}

/**
 * Node's arguments for running a tool from an npm package.
 * @param {string} path below node_modules
 * @param {string[]} args
 */
export const packageTool = (path, ...args) => [join(ROOT, "node_modules", path), ...args];
