// Black-and-white drawings for paper. All lengths are millimeters.
import { encode } from "uqr";
import { COLUMNS } from "../../board/geometry.js";

/** The margin that carries the coordinates. */
const MARGIN = 8;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Node[]} shapes
 */
const drawing = (width, height, shapes) =>
  svg("svg", { width: `${width}mm`, height: `${height}mm`, viewBox: `0 0 ${width} ${height}` }, ...shapes);

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** @type {(x: number, y: number, side: number, dark: boolean) => Node} */
function face(x, y, side, dark) {
  const stroke = side * 0.07;
  const look = { class: dark ? "dark" : "light", "stroke-width": stroke };
  return svg("circle", { ...look, cx: x + side / 2, cy: y + side / 2, r: side * 0.38 - stroke / 2 });
}

/**
 * A labeled board, or one quarter of a large one, labeled on its outer edges.
 * @param {object} board
 * @param {number} board.square
 * @param {string} [board.cells] discs to draw
 * @param {[column: number, row: number]} [board.quarter] where the quarter begins
 */
export function boardDrawing({ square, cells = "", quarter }) {
  const [firstColumn, firstRow] = quarter ?? [0, 0];
  const across = quarter ? 4 : 8;
  const size = across * square + 2 * MARGIN;
  /** @type {(text: string, x: number, y: number) => Node} */
  const label = (text, x, y) => svg("text", { x, y: y + 2.2 }, text);
  /** @param {number} first */
  const outerEdges = (first) => [
    ...(first === 0 ? [MARGIN / 2] : []),
    ...(first + across === 8 ? [size - MARGIN / 2] : []),
  ];

  const squares = upTo(across * across).flatMap((place) => {
    const [x, y] = [MARGIN + (place % across) * square, MARGIN + Math.floor(place / across) * square];
    const cell = cells[place] ?? "-";
    const outline = svg("rect", { class: "square", x, y, width: square, height: square });
    return cell === "-" ? [outline] : [outline, face(x, y, square, cell === "X")];
  });
  const labels = upTo(across).flatMap((line) => {
    const middle = MARGIN + (line + 0.5) * square;
    return [
      ...outerEdges(firstRow).map((y) => label(COLUMNS.charAt(firstColumn + line), middle, y)),
      ...outerEdges(firstColumn).map((x) => label(String(firstRow + line + 1), x, middle)),
    ];
  });
  return drawing(size, size, [...squares, ...labels]);
}

/**
 * Strips of pieces. Each has its dark faces above a fold, and its light faces below.
 * @param {number} count
 * @param {number} side
 * @param {number} across
 */
export function piecesDrawing(count, side, across) {
  const shapes = upTo(count).flatMap((piece) => {
    const [x, y] = [1 + (piece % across) * side, 1 + Math.floor(piece / across) * 2 * side];
    return [
      svg("rect", { class: "piece", x, y, width: side, height: 2 * side }),
      svg("line", { class: "fold", x1: x, x2: x + side, y1: y + side, y2: y + side }),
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
  return drawing(side, side, [
    svg("path", { class: "code", d: squares.join(""), transform: `scale(${side / rows.length})` }),
  ]);
}
