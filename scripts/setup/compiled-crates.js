// A fresh clone starts with the dependencies that another has compiled. It gets a copy, without this
// crate: cargo goes by files' times, so in a shared target/ it would take one clone's code for another's.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CACHE, output, ROOT } from "./shell.js";

export const TARGET_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const KEPT = join(CACHE, "compiled-crates");

/** Our own libraries and programs, and folders that hold no dependency of the usual commands. */
const LEFT_OUT = /reversi|^(incremental|tmp|doc|installs)$/;

/** Cargo checks each copied crate itself, and compiles again any that no longer fits. */
export function restoreCompiledCrates() {
  if (existsSync(TARGET_FOLDER) || !existsSync(KEPT)) return;
  cpSync(KEPT, TARGET_FOLDER, { recursive: true, preserveTimestamps: true });
}

/**
 * Keeps what a command has compiled, once for each compiler and set of dependencies.
 * @param {string} command
 */
export function keepCompiledCrates(command) {
  const hash = createHash("sha256").update(output("rustc", ["--version"]) ?? "");
  for (const file of ["Cargo.toml", "Cargo.lock"]) hash.update(readFileSync(join(ROOT, file)));
  const mark = `.kept-${command}-${hash.digest("hex").slice(0, 12)}`;
  if (existsSync(join(KEPT, mark))) return;

  writeFileSync(join(TARGET_FOLDER, mark), "");
  const draft = `${KEPT}-${process.pid}`;
  const filter = (/** @type {string} */ path) => path === TARGET_FOLDER || !LEFT_OUT.test(basename(path));
  cpSync(TARGET_FOLDER, draft, { recursive: true, preserveTimestamps: true, filter });
  rmSync(KEPT, { recursive: true, force: true });
  renameSync(draft, KEPT);
}
