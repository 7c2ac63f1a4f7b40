// neighborhood-reversi/rules: one default game, from the small wasm that the page itself loads first.
import load from "../../generated/table/table.js";
import { once } from "../once.js";

export { legal_moves, new_game, play, score } from "../../generated/table/table.js";

/** Loads the wasm. Calls that overlap share one instance, so the game stays valid. */
export default once(load);
