import { boardPicture } from "../../board/picture.js";
import { guard } from "./html.js";

/**
 * A picture of a board in the present colors. It is painted again only when it differs.
 * @param {import("../../types.js").Context} context
 * @param {import("../../board/painter.js").Scene} scene
 * @param {{ description?: string, size?: number }} [options] without a description, a screen reader skips it
 */
export function smallBoard({ snapshot, board, draw }, scene, options) {
  // The colors are the big board's, which has none until the first drawing has put it in the page.
  if (!board.element.isConnected) return void queueMicrotask(draw);
  const shown = { largeDiscs: snapshot.settings.large_discs, ...scene };
  return guard([JSON.stringify([shown, options, snapshot.theme])], () => boardPicture(board.palette(), shown, options));
}
