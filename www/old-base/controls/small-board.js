import { boardPicture } from "../../board/picture.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { Context } from "../../types.js" */

/**
 * A picture of a board in the present colors.
 * @param {Context} context
 * @param {Scene} scene
 * @param {string} description for those who cannot see it
 */
export function smallBoard(context, scene, description) {
  const largeDiscs = context.snapshot.settings.large_discs;
  return boardPicture(context.board.palette(), { largeDiscs, ...scene }, { description });
}
