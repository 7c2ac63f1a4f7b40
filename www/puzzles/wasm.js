import init from "../../generated/learn/learn.js";
import { once } from "../once.js";

/** Loads the wasm that holds the puzzles and the course. */
export const loadLearn = once(init);
