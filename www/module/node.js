// The npm package in Node, whose fetch cannot read files.
import { readFile } from "node:fs/promises";
import load from "./index.js";

export * from "./index.js";

const WASM = new URL("../../generated/records/records_bg.wasm", import.meta.url);

/** @type {typeof load} */
const init = (source) => load(source ?? { module_or_path: readFile(WASM) });
export default init;
