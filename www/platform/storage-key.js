/** The default keys of the boards that are on the page now. */
const taken = new Set();

/**
 * Where a board saves: its `storage-key`, or the page's path and the board's place on the page.
 * @param {HTMLElement} board
 * @param {AbortSignal} signal frees the place
 */
export function claimStorageKey(board, signal) {
  const given = board.getAttribute("storage-key");
  if (given) return given;
  const path = location.pathname.replace(/\/index\.html?$/, "/");
  let place = Math.max(0, [...document.querySelectorAll(board.localName)].indexOf(board));
  while (taken.has(`${path}#${place}`)) place += 1;
  const key = `${path}#${place}`;
  taken.add(key);
  signal.addEventListener("abort", () => taken.delete(key));
  return key;
}

/**
 * The key whose saves this board takes over, unless another board on the page has that key now.
 * @param {HTMLElement} host
 */
export function formerStorageKey(host) {
  const former = host.getAttribute("former-storage-key") ?? "";
  const boards = [...document.querySelectorAll("reversi-table")];
  return boards.some((board) => board.getAttribute("storage-key") === former) ? "" : former;
}
