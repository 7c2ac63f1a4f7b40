import { batch } from "./batch.js";

/** The same as in `crates/saved/src/lib.rs`. */
const BOARD_PREFIX = "reversi:board:";

/**
 * Moves what a board saved under a former key to its present one, unless another board on the page has that key now.
 * @param {string} former
 * @param {string} present
 */
export async function moveBoard(former, present) {
  const boards = [...document.querySelectorAll("reversi-table")];
  if (boards.some((board) => board.getAttribute("storage-key") === former)) return;
  const [from, to] = [BOARD_PREFIX + former, BOARD_PREFIX + present];
  await batch((cache) => {
    const text = cache.get(from);
    if (!text) return;
    cache.put(to, text, [to]);
    cache.put(from, undefined, []);
  });
}
