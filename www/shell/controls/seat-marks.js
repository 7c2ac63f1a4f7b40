import { opponentFace } from "./opponent-face.js";
import { markOf } from "./person-mark.js";

/** @import { Player, Side, Snapshot } from "../../types.js" */

/**
 * The face or the mark of each player in the game that the board is about.
 * @param {Snapshot} snapshot
 * @returns {Side["marks"]}
 */
export function seatMarks({ view, live, seated }) {
  const computer = view.kind === "walk" ? view.computer : live.terms.computer;
  /** @param {Player} player */
  const of = (player) =>
    computer?.side === player ? opponentFace(computer.level) : seated[player] && markOf(seated[player]);
  return { dark: of("dark"), light: of("light") };
}
