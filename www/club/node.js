// neighborhood-reversi/club in Node, whose fetch cannot read files.
import { readFileSync } from "node:fs";
import { initSync } from "../../generated/hall/hall.js";

export * from "./index.js";

initSync({ module: readFileSync(new URL("../../generated/hall/hall_bg.wasm", import.meta.url)) });
