// neighborhood-reversi/club in a page, a worker or a bundler.
import * as wasm from "../../generated/club/club.js";
import { loadClub } from "./wasm.js";

/** @type {typeof import("./types.js").pair_round} */
export const pair_round = (question) => loadClub().then(() => wasm.pair_round(question));

/** @type {typeof import("./types.js").standings} */
export const standings = (season) => loadClub().then(() => wasm.standings(season));
