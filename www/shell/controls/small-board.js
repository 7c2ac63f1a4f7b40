import { fitBoard } from "../../board/geometry.js";
import { Painter } from "../../board/painter.js";
import { h } from "../../dom.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { Context } from "../../types.js" */

/**
 * A picture of a board in the present colors.
 * @param {Context} context
 * @param {Scene} scene
 * @param {string} description for those who cannot see it
 */
export function smallBoard(context, scene, description) {
  const canvas = h("canvas", { class: "small-board", role: "img", "aria-label": description });
  const largeDiscs = context.snapshot.settings.large_discs;
  new Painter(canvas, fitBoard(420), context.board.palette()).paint({ largeDiscs, ...scene });
  return canvas;
}
