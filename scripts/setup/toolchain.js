import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { restoreCompiledCrates } from "./compiled-crates.js";
import { attempt, CACHE, fail, findProgram, output, ROOT, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Installs programs from conda-forge into the cache, and puts them on the PATH.
 * @param {string} folderName
 * @param {string[]} packages
 */
export function installFromConda(folderName, packages) {
  const prefix = join(CACHE, folderName);
  const ready =
    existsSync(join(prefix, "bin")) ||
    attempt("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  if (ready) putFirstOnPath(join(prefix, "bin"));
  return ready;
}

function hasWasmTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== null && existsSync(libraries);
}

function ensureRust() {
  if (hasWasmTarget()) return;
  const folder = `rust-${CONDA_RUST}`;
  const cached = existsSync(join(CACHE, folder, "bin"));
  if (!cached && findProgram("rustup")) {
    if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
    console.error("rustup could not add the wasm target. Trying micromamba.");
  }
  installFromConda(folder, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
  if (hasWasmTarget()) return;
  fail(
    `This needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs, or put\n` +
      "micromamba on your PATH, and run the command again.",
  );
}

function ensureBindgen() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1] ?? fail("No wasm-bindgen in Cargo.lock.");
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  putFirstOnPath(join(prefix, "bin"));
  if (output("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;
  console.error(`Building wasm-bindgen ${version}. This takes a few minutes, once.`);
  run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", prefix]);
}

/** Puts a Rust that can build wasm, and the matching wasm-bindgen, on this process's PATH. */
export function ensureToolchain() {
  ensureRust();
  ensureBindgen();
  restoreCompiledCrates();
}
