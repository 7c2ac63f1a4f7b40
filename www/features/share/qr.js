import { encode } from "uqr";

const PIXELS_PER_MODULE = 8;

/**
 * Paints a QR code, black on white in every theme, with the margin that scanners need.
 * @param {HTMLCanvasElement} canvas
 * @param {string} text
 */
export function paintCode(canvas, text) {
  const { data: rows, size } = encode(text, { ecc: "M", border: 4 });
  canvas.width = size * PIXELS_PER_MODULE;
  canvas.height = canvas.width;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  for (const [y, row] of rows.entries()) {
    for (const [x, black] of row.entries()) {
      pen.fillStyle = black ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
}
