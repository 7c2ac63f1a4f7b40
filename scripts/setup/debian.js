import { attempt, findProgram, output } from "./shell.js";

/**
 * Installs Debian packages if this runs as root, and says whether they are all there.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  if (output("dpkg", ["--status", ...packages]) !== null) return true;
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const apt = (/** @type {string[]} */ ...args) => attempt("apt-get", args, { env });
  return apt("update") && apt("install", "--yes", "--no-install-recommends", ...packages);
}
