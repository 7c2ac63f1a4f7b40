// A game that is being tapped in waits in the tab, so that a reload or a stray Back loses none of its moves.
import { webStorage } from "../../../platform/storage/local.js";

/** @import { GameData } from "../../../types.js" */

const KEY = "reversi-scoresheet";

/** @typedef {{ start: GameData, game: GameData, rest: (string | null)[] }} Draft */

/** @returns {Draft | null} */
export const readDraft = () => JSON.parse(webStorage("sessionStorage")?.getItem(KEY) ?? "null");

export const dropDraft = () => webStorage("sessionStorage")?.removeItem(KEY);

/** @param {Draft} draft */
export function keepDraft(draft) {
  try {
    webStorage("sessionStorage")?.setItem(KEY, JSON.stringify(draft));
  } catch {
    // With no room, the moves are still on the board.
  }
}
