import { freshPen, keepPainted } from "../../../board/canvas.js";
import { COLUMNS } from "../../../board/geometry.js";
import { h } from "../../../dom.js";

/** @import { Placing } from "../../../module/index.js" */

const CELL = 120;
const MARGIN = 80;
const CAPTION = 80;

/**
 * The numbered diagram, in black on white for any printer.
 * @param {(Placing | null)[]} cells
 * @param {string} caption printed under the board
 * @param {string} description for those who cannot see it
 */
export function numberedDiagram(cells, caption, description) {
  const canvas = h("canvas", { class: "small-board", role: "img", "aria-label": description });
  return keepPainted(canvas, () => paint(canvas, cells, caption));
}

/** @type {(canvas: HTMLCanvasElement, cells: (Placing | null)[], caption: string) => void} */
function paint(canvas, cells, caption) {
  const size = Math.sqrt(cells.length);
  const side = size * CELL + 2 * MARGIN;
  const pen = freshPen(canvas, side, side + CAPTION);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, side, side + CAPTION);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineWidth: 3, fillStyle: "#000" });
  /** @param {number} line */
  const middle = (line) => MARGIN + (line + 0.5) * CELL;

  pen.font = "44px system-ui, sans-serif";
  for (let line = 0; line < size; line += 1) {
    pen.fillText(COLUMNS.charAt(line), middle(line), MARGIN / 2);
    pen.fillText(String(line + 1), MARGIN / 2, middle(line));
  }
  pen.fillText(caption, side / 2, side, side - MARGIN);

  pen.font = "bold 58px system-ui, sans-serif";
  cells.forEach((placing, index) => {
    const [x, y] = [middle(index % size), middle(Math.floor(index / size))];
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
}
