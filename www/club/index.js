// neighborhood-reversi/club in a page, a worker or a bundler.
import init, * as wasm from "../../generated/hall/hall.js";
import { once } from "../once.js";

const loadHall = once(init);

/** @type {typeof import("./types.js").pair_round} */
export const pair_round = (question) => loadHall().then(() => wasm.pair_round(question));

/** @type {typeof import("./types.js").standings} */
export const standings = (season) => loadHall().then(() => wasm.standings(season));
