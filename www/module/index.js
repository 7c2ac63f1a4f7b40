// The npm package in a page, a worker or a bundler.
import load from "../../generated/records/records.js";
import { once } from "../once.js";

export * from "../../generated/records/records.js";

/** Loads the wasm. Calls that overlap share one instance, so every game stays valid. */
export default once(load);
