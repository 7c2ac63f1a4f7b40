// neighborhood-reversi/puzzles in a page, a worker or a bundler.
import * as wasm from "../../generated/learn/learn.js";
import { loadLearn } from "./wasm.js";

/** @type {typeof import("./types.js").puzzles} */
export const puzzles = () => loadLearn().then(() => wasm.puzzles());

/** @type {typeof import("./types.js").puzzle_for} */
export const puzzle_for = (day) => loadLearn().then(() => wasm.puzzle_for(day));
