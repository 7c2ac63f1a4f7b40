// neighborhood-reversi/club in Node, whose fetch cannot read files.
import { readFileSync } from "node:fs";
import { initSync } from "../../generated/club/club.js";

export * from "./index.js";

initSync({ module: readFileSync(new URL("../../generated/club/club_bg.wasm", import.meta.url)) });
