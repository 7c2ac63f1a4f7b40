import { encode } from "uqr";
import { freshPen, keepPainted } from "../../board/canvas.js";
import { h } from "../../dom.js";

const PIXELS_PER_MODULE = 8;

/**
 * A QR code, black on white in every theme, with the margin that scanners need.
 * @param {string} text
 * @param {string} label
 */
export function qrCode(text, label) {
  const { data: rows, size } = encode(text, { ecc: "M", border: 4 });
  const canvas = h("canvas", { class: "qr", role: "img", "aria-label": label });
  return keepPainted(canvas, () => {
    const pen = freshPen(canvas, size * PIXELS_PER_MODULE);
    pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
    for (const [y, row] of rows.entries()) {
      for (const [x, black] of row.entries()) {
        pen.fillStyle = black ? "#000" : "#fff";
        pen.fillRect(x, y, 1, 1);
      }
    }
  });
}
