// Black-and-white drawings for paper. All lengths are millimeters.
import { encode } from "uqr";
import { COLUMNS, sizeOf } from "../../board/geometry.js";
import { html, svg } from "../../shell/controls/html.js";

/** @import { Content } from "../../types.js" */

/** The margin that carries the coordinates. */
const MARGIN = 8;

/** @type {(width: number, height: number, shapes: Content) => Content} */
const drawing = (width, height, shapes) =>
  html`<svg width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** @type {(x: number, y: number, side: number, dark: boolean) => Content} */
function face(x, y, side, dark) {
  const stroke = side * 0.07;
  return svg`<circle class=${dark ? "dark" : "light"} stroke-width=${stroke} cx=${x + side / 2} cy=${y + side / 2} r=${side * 0.38 - stroke / 2} />`;
}

/**
 * A labeled board, or one quarter of a large one, labeled on its outer edges.
 * @param {object} board
 * @param {number} board.square
 * @param {string} board.cells
 * @param {number} [board.quarter] from 0, at the top left, to 3
 */
export function boardDrawing({ square, cells, quarter }) {
  const whole = sizeOf(cells);
  const across = quarter === undefined ? whole : whole / 2;
  const [firstColumn, firstRow] = quarter ? [(quarter % 2) * across, (quarter >> 1) * across] : [0, 0];
  const size = across * square + 2 * MARGIN;
  /** @type {(text: string, x: number, y: number) => Content} */
  const label = (text, x, y) => svg`<text x=${x} y=${y + 2.2}>${text}</text>`;
  /** @param {number} first */
  const outerEdges = (first) => [
    ...(first === 0 ? [MARGIN / 2] : []),
    ...(first + across === whole ? [size - MARGIN / 2] : []),
  ];

  const squares = upTo(across * across).map((place) => {
    const [column, row] = [place % across, Math.floor(place / across)];
    const [x, y] = [MARGIN + column * square, MARGIN + row * square];
    const cell = cells[(firstRow + row) * whole + firstColumn + column];
    return [
      svg`<rect class="square" x=${x} y=${y} width=${square} height=${square} />`,
      cell !== "-" && face(x, y, square, cell === "X"),
    ];
  });
  const labels = upTo(across).map((line) => {
    const middle = MARGIN + (line + 0.5) * square;
    return [
      outerEdges(firstRow).map((y) => label(COLUMNS.charAt(firstColumn + line), middle, y)),
      outerEdges(firstColumn).map((x) => label(String(firstRow + line + 1), x, middle)),
    ];
  });
  return drawing(size, size, [squares, labels]);
}

/**
 * Strips of pieces. Each has its dark faces above a fold, and its light faces below.
 * @param {number} count
 * @param {number} side
 * @param {number} across
 */
export function piecesDrawing(count, side, across) {
  const shapes = upTo(count).map((piece) => {
    const [x, y] = [1 + (piece % across) * side, 1 + Math.floor(piece / across) * 2 * side];
    return [
      svg`<rect class="piece" x=${x} y=${y} width=${side} height=${2 * side} />`,
      svg`<line class="fold" x1=${x} x2=${x + side} y1=${y + side} y2=${y + side} />`,
      face(x, y, side, true),
      face(x, y + side, side, false),
    ];
  });
  return drawing(across * side + 2, Math.ceil(count / across) * 2 * side + 2, shapes);
}

/**
 * A QR code.
 * @param {string} link
 * @param {number} side
 */
export function codeDrawing(link, side) {
  const rows = encode(link, { ecc: "M", border: 2 }).data;
  const squares = rows.flatMap((row, y) => row.map((black, x) => (black ? `M${x} ${y}h1v1h-1z` : "")));
  return drawing(side, side, svg`<path class="code" d=${squares.join("")} transform="scale(${side / rows.length})" />`);
}
