// neighborhood-reversi/rules in Node, whose fetch cannot read files.
import { readFile } from "node:fs/promises";
import load from "./rules.js";

export * from "./rules.js";

const WASM = new URL("../../generated/table/table_bg.wasm", import.meta.url);

/** @type {typeof load} */
const init = (source) => load(source ?? { module_or_path: readFile(WASM) });
export default init;
