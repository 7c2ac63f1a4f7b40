import { freshPen, keepPainted } from "../../board/canvas.js";
import { disc } from "../../board/disc.js";
import { h } from "../../dom.js";
import { guard } from "../../shell/controls/html.js";

/**
 * A dark and a light disc, exactly as large as on the board.
 * @param {import("../../types.js").Context} context
 */
export function sample({ board, snapshot, t }) {
  const { cell } = board;
  const [palette, large, label] = [board.palette(), snapshot.settings.large_discs, t("settings-sample")];
  return guard([JSON.stringify(palette), cell, large, label], () => {
    const side = Math.round(cell * devicePixelRatio);
    const canvas = h("canvas", { class: "sample", role: "img", "aria-label": label });
    canvas.style.width = `${2 * cell}px`;
    return keepPainted(canvas, () => {
      const pen = freshPen(canvas, 2 * side, side);
      pen.fillStyle = palette.felt;
      pen.fillRect(0, 0, 2 * side, side);
      for (const dark of [true, false]) {
        pen.setTransform(side, 0, 0, side, side * (dark ? 0.5 : 1.5), side / 2);
        disc(pen, palette, dark, large);
      }
    });
  });
}
