import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { packageTool } from "../setup/packages.js";
import { ROOT, run } from "../setup/shell.js";
import { WASM_TARGET } from "../setup/toolchain.js";

/**
 * @typedef {object} WasmModule
 * @property {string} name its folder in generated/, and the stem of its files
 * @property {string} feature its cargo feature and profile
 * @property {string} optimize wasm-opt's level
 * @property {string} [worker] a script to bundle with the glue, as worker.js in the same folder
 */

/** @type {WasmModule[]} */
export const MODULES = [
  { name: "table", feature: "table", optimize: "-Oz" },
  { name: "records", feature: "records", optimize: "-O3" },
  { name: "engine", feature: "engine", optimize: "-O3", worker: "www/engine/worker.js" },
];

// Safari 15.4 has these. Starting from the "mvp" CPU keeps out externref, which crashes it.
const TARGET_FEATURES = ["bulk-memory", "sign-ext", "nontrapping-fptoint", "mutable-globals"];
/** @type {Record<string, string>} */
const BINARYEN_NAMES = { "nontrapping-fptoint": "nontrapping-float-to-int", simd128: "simd" };

/** For work on the Rust: builds in seconds, but is several times larger and slower. */
export const IS_QUICK = Boolean(process.env.REVERSI_QUICK);

/** @param {WasmModule} module */
function buildModule({ name, feature, optimize }) {
  const profile = IS_QUICK ? "quick" : feature;
  const flags = [
    "-Ctarget-cpu=mvp",
    `-Ctarget-feature=${TARGET_FEATURES.map((each) => `+${each}`).join(",")}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ];
  const choice = ["--no-default-features", "--features", feature, "--profile", profile];
  run("cargo", ["rustc", "--quiet", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, ...choice], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });

  const targetFolder = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = join(targetFolder, WASM_TARGET, profile, "neighborhood_reversi.wasm");
  const folder = join(ROOT, "generated", name);
  const stampFile = join(folder, ".built-from");
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(optimize).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  run("wasm-bindgen", [compiled, "--target", "web", "--out-dir", folder, "--out-name", name]);
  const wasm = join(folder, `${name}_bg.wasm`);
  const enabled = TARGET_FEATURES.map((each) => `--enable-${BINARYEN_NAMES[each] ?? each}`);
  if (!IS_QUICK) run(process.execPath, packageTool("binaryen/bin/wasm-opt", wasm, optimize, ...enabled, "-o", wasm));
  writeFileSync(stampFile, stamp);
}

/** @param {WasmModule} module */
function bundleWorker({ name, worker }) {
  if (!worker) return;
  // Loaded here, because the packages may have been installed since this file was.
  /** @type {typeof import("esbuild")} */
  const esbuild = createRequire(import.meta.url)("esbuild");
  esbuild.buildSync({
    entryPoints: [join(ROOT, worker)],
    outfile: join(ROOT, "generated", name, "worker.js"),
    bundle: true,
    minify: true,
    target: "es2021",
    // The worker is handed its wasm, so the glue never looks for it.
    define: { "import.meta.url": "undefined" },
  });
}

/**
 * Compiles the crate once for each module, into generated/.
 * @param {string[]} only names to build; all of them if empty
 */
export function buildWasm(only) {
  for (const module of MODULES) {
    if (only.length > 0 && !only.includes(module.name)) continue;
    console.error(`Building the ${module.name} wasm`);
    buildModule(module);
    bundleWorker(module);
  }
}
