// neighborhood-reversi/puzzles in Node, whose fetch cannot read files.
import { readFileSync } from "node:fs";
import { initSync } from "../../generated/learn/learn.js";

export * from "./index.js";

initSync({ module: readFileSync(new URL("../../generated/learn/learn_bg.wasm", import.meta.url)) });
