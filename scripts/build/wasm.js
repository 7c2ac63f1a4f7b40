import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { TARGET_FOLDER } from "../setup/compiled-crates.js";
import { packageTool } from "../setup/packages.js";
import { perform, ROOT } from "../setup/shell.js";
import { WASM_TARGET } from "../setup/toolchain.js";
import { Stamp, sourcesIn } from "./stamp.js";

/**
 * @typedef {object} WasmModule
 * @property {string} name its folder in generated/, and the stem of its files
 * @property {string} feature its cargo feature
 * @property {"z" | "3"} level for rustc: "z" for size, "3" for speed
 * @property {string} [pass] for wasm-opt. Any but "-O1" takes several times as long, for under 1% of the gzipped size
 * @property {boolean} [isHandedWasm] whether the caller fetches the wasm, so that the glue need not know where it is
 * @property {string} [worker] a script to bundle with the glue, as worker.js in the same folder
 */

/** @type {WasmModule[]} */
export const MODULES = [
  { name: "table", feature: "table", level: "z" },
  { name: "hall", feature: "hall", level: "z" },
  { name: "records", feature: "records", level: "3" },
  { name: "engine", feature: "engine", level: "3", pass: "-O3", isHandedWasm: true, worker: "www/engine/worker.js" },
  { name: "learn", feature: "learn", level: "z" },
];

// Safari 15.4 has these. Starting from the "mvp" CPU keeps out externref, which crashes it.
const TARGET_FEATURES = ["bulk-memory", "sign-ext", "nontrapping-fptoint", "mutable-globals"];
/** @type {Record<string, string>} */
const BINARYEN_NAMES = { "nontrapping-fptoint": "nontrapping-float-to-int", simd128: "simd" };

/** For work on the Rust: builds in seconds, but is several times larger and slower. */
export const IS_QUICK = Boolean(process.env.REVERSI_QUICK);

// One profile for all modules, so that the macro crates are compiled only once.
const PROFILE = IS_QUICK ? "quick" : "wasm";
const COMPILED = join(TARGET_FOLDER, WASM_TARGET, PROFILE, "neighborhood_reversi");

const RUST_FLAGS = [
  "-Ctarget-cpu=mvp",
  `-Ctarget-feature=${TARGET_FEATURES.map((each) => `+${each}`).join(",")}`,
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
];

/** @param {WasmModule} module */
async function compile({ name, feature, level, isHandedWasm }) {
  const choice = ["--no-default-features", "--features", feature, "--profile", PROFILE];
  await perform("cargo", ["rustc", "--quiet", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, ...choice], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join("\x1f"), CARGO_PROFILE_WASM_OPT_LEVEL: level },
  });
  const glue = ["--target", "web", "--out-dir", join(ROOT, "generated", name), "--out-name", name];
  await perform("wasm-bindgen", [`${COMPILED}.wasm`, ...glue, ...(isHandedWasm ? ["--omit-default-module-path"] : [])]);
}

/** @param {WasmModule} module */
async function optimize({ name, pass = "-O1" }) {
  const wasm = join(ROOT, "generated", name, `${name}_bg.wasm`);
  const enabled = TARGET_FEATURES.map((each) => `--enable-${BINARYEN_NAMES[each] ?? each}`);
  // Rust keeps the far end of its stack in the lowest memory, so nothing is there.
  const options = [pass, "--low-memory-unused", "--strip-producers", ...enabled];
  await perform(process.execPath, packageTool("binaryen/bin/wasm-opt", wasm, ...options, "-o", wasm));
}

/** @param {WasmModule} module */
async function bundleWorker({ name, worker }) {
  if (!worker) return;
  // Loaded here, because the packages may have been installed since this file was.
  const { classicScript } = await import("./bundle.js");
  await writeFile(join(ROOT, "generated", name, "worker.js"), await classicScript(worker));
}

/**
 * Compiles the crate into generated/, once for each module whose sources have changed.
 * @param {string[]} only names to build; all of them if empty
 */
export async function buildWasm(only) {
  const chosen = MODULES.filter(({ name }) => only.length === 0 || only.includes(name));
  const finishing = [];
  for (const module of chosen) {
    const stamp = new Stamp(join(ROOT, "generated", module.name), PROFILE);
    if (stamp.isFresh()) continue;
    console.error(`Building the ${module.name} wasm`);
    stamp.remove();
    await compile(module);
    const sources = sourcesIn(`${COMPILED}.d`);
    // The next module compiles meanwhile.
    finishing.push((IS_QUICK ? Promise.resolve() : optimize(module)).then(() => stamp.write(sources)));
  }
  await Promise.all(finishing);
  for (const module of chosen) await bundleWorker(module);
}
