// What never changes in a game: wood, felt, the grid and the coordinates.
import { COLUMNS } from "./geometry.js";
import { fade } from "./shapes.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/** Narrower than this, in CSS pixels, a frame has no room for coordinates. */
const LABELED_FRAME = 10;

/** Numbers from 0 to 1 that look random and are the same every time, as a real board is. */
function speckles() {
  let state = 1;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * Four mitered rails, each with its grain along it and a shadow on the felt.
 * @param {Pen} pen
 * @param {number} width
 * @param {number} frame
 */
function paintRails(pen, width, frame) {
  const next = speckles();
  for (const light of ["#ffffff14", "#0000000f", "#00000024", "#ffffff08"]) {
    pen.fillStyle = fade(pen.createLinearGradient(0, frame, 0, frame * 1.4), "#0005", "#0001", "#0000");
    pen.fillRect(frame, frame, width - 2 * frame, frame * 0.4);
    /** @type {(color: string, from: number, depth: number, start?: number, length?: number) => void} */
    const streak = (color, from, depth, start = 0, length = 1) => {
      const span = width - 2 * from;
      pen.fillStyle = color;
      pen.fillRect(from + start * span, from, Math.min(length, 1 - start) * span, depth);
    };
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.lineTo(width, 0);
    pen.lineTo(width - frame, frame);
    pen.lineTo(frame, frame);
    pen.fillStyle = light;
    pen.fill();
    for (let line = 0; line < 44; line += 1) {
      const color = line % 3 ? "#00000012" : "#ffd9a00d";
      streak(color, next() * frame * 0.92, frame * (0.02 + 0.06 * next()), Math.max(next() - 0.3, 0), 0.3 + next());
    }
    streak("#ffffff1c", 0, frame * 0.07);
    streak("#0005", frame * 0.94, frame * 0.06);
    pen.transform(0, 1, -1, 0, width, 0);
  }
}

/**
 * The felt's fibers, as a small tile.
 * @param {Pen} pen
 */
function nap(pen) {
  const side = 64;
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const image = new ImageData(side, side);
  const next = speckles();
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = next() * 20;
  tile.getContext("2d")?.putImageData(image, 0, 0);
  return /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
}

/**
 * @param {Pen} pen
 * @param {number} size
 * @param {(line: number) => number} edge where a grid line falls
 * @param {Palette} palette
 */
function paintGrid(pen, size, edge, palette) {
  const [frame, cell, span] = [edge(0), edge(1) - edge(0), edge(size) - edge(0)];
  const width = Math.max(1, Math.round(span / (palette.flat ? 352 : 512)));
  pen.fillStyle = palette.grid;
  for (let line = 1; line < size; line += 1) {
    pen.fillRect(edge(line) - (width >> 1), frame, width, span);
    pen.fillRect(frame, edge(line) - (width >> 1), span, width);
  }
  for (const point of [0, 1, 2, 3]) {
    pen.beginPath();
    pen.arc(edge(point & 1 ? size - 2 : 2), edge(point & 2 ? size - 2 : 2), cell * 0.045, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * Paints an empty board over the whole of a canvas.
 * @param {Pen} pen
 * @param {Geometry} geometry
 * @param {Palette} palette
 * @param {boolean} [bare] leaves out the grid and the coordinates
 */
export function paintGround(pen, geometry, palette, bare) {
  const { size } = geometry;
  const { width } = pen.canvas;
  /** Where a grid line falls, in whole pixels so that it is sharp. @param {number} line from 0 */
  const edge = (line) => Math.round(((geometry.frame + line * geometry.cell) * width) / geometry.width);
  const [frame, span] = [edge(0), edge(size) - edge(0)];
  /** @param {string | CanvasGradient | CanvasPattern} style */
  const coverFelt = (style) => {
    pen.fillStyle = style;
    pen.fillRect(frame, frame, span, span);
  };

  pen.fillStyle = palette.frame;
  pen.fillRect(0, 0, width, width);
  coverFelt(palette.felt);
  if (!palette.flat && !palette.hostFelt) {
    coverFelt(nap(pen));
    coverFelt(
      fade(
        pen.createRadialGradient(width / 2, width * 0.45, width * 0.12, width / 2, width / 2, width * 0.7),
        "#a0ff9020",
        "#40a04008",
        "#00000012",
      ),
    );
  }

  if (!bare) paintGrid(pen, size, edge, palette);
  if (!palette.flat) paintRails(pen, width, frame);

  if (!bare && geometry.frame >= LABELED_FRAME) {
    const font = `600 ${frame * (geometry.frame < 20 ? 0.74 : 0.62)}px system-ui, sans-serif`;
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", fillStyle: palette.label });
    for (let line = 0; line < size; line += 1) {
      pen.fillText(COLUMNS.charAt(line), edge(line + 0.5), frame * 0.54);
      pen.fillText(String(line + 1), frame / 2, edge(line + 0.5));
    }
  }
}
