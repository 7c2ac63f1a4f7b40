import { attempt, findProgram, output } from "./shell.js";

/**
 * Installs Debian packages where that needs no password, and says whether they are all there.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  if (output("dpkg", ["--status", ...packages]) !== null) return true;
  if (!findProgram("apt-get")) return false;
  /** @param {string[]} args */
  function apt(...args) {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", ...args];
    return process.getuid?.() === 0
      ? attempt("env", command)
      : attempt("sudo", ["--non-interactive", "env", ...command]);
  }
  return apt("update") && apt("install", "--yes", "--no-install-recommends", ...packages);
}
