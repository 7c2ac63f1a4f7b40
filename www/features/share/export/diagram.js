import { COLUMNS } from "../../../board/geometry.js";
import { h } from "../../../dom.js";

/** @import { Placing } from "../../../module/index.js" */

const CELL = 120;
const MARGIN = 80;
const SIDE = 8 * CELL + 2 * MARGIN;
const CAPTION = 80;

/**
 * The numbered diagram, in black on white for any printer.
 * @param {(Placing | null)[]} cells
 * @param {string} caption printed under the board
 * @param {string} description for those who cannot see it
 */
export function numberedDiagram(cells, caption, description) {
  const size = { width: SIDE, height: SIDE + CAPTION };
  const canvas = h("canvas", { class: "small-board", role: "img", "aria-label": description, ...size });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, size.width, size.height);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineWidth: 3, fillStyle: "#000" });
  /** @param {number} line */
  const middle = (line) => MARGIN + (line + 0.5) * CELL;

  pen.font = "44px system-ui, sans-serif";
  for (let line = 0; line < 8; line += 1) {
    pen.fillText(COLUMNS.charAt(line), middle(line), MARGIN / 2);
    pen.fillText(String(line + 1), MARGIN / 2, middle(line));
  }
  pen.fillText(caption, SIDE / 2, SIDE, SIDE - MARGIN);

  pen.font = "bold 58px system-ui, sans-serif";
  cells.forEach((placing, index) => {
    const [x, y] = [middle(index % 8), middle(index >> 3)];
    pen.strokeRect(x - CELL / 2, y - CELL / 2, CELL, CELL);
    if (!placing) return;
    const [face, ink] = placing.player === "dark" ? ["#000", "#fff"] : ["#fff", "#000"];
    pen.beginPath();
    pen.arc(x, y, CELL * 0.44, 0, 2 * Math.PI);
    pen.fillStyle = face;
    pen.fill();
    pen.stroke();
    pen.fillStyle = ink;
    pen.fillText(String(placing.number ?? ""), x, y + 3);
  });
  return canvas;
}
