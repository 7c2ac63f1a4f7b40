// The same calls as the package's root has, without the page's own.
export type { Counts, Move, Player, ReversiError, Rules } from "../../generated/records/records.js";
export { default, legal_moves, new_game, play, score } from "../../generated/records/records.js";
