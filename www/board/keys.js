import { SQUARES } from "./geometry.js";

/** @import { Squares } from "./squares.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

/** @param {number} line */
const onBoard = (line) => Math.min(Math.max(line, 0), 7);

/**
 * Arrow keys, typed moves and the keys that read things out.
 * @param {Squares} squares
 * @param {(square: string) => boolean} typed plays a square, and says whether that placed a disc
 * @param {(key: string) => boolean} other handles any other key, or says that it did not
 * @returns {(event: KeyboardEvent, onSquare: boolean) => boolean} whether the key was used
 */
export function boardKeys(squares, typed, other) {
  let column = "";
  let justPlayed = false;
  return ({ key }, onSquare) => {
    if (key === "Shift") return false;
    const square = SQUARES.indexOf(column + key);
    const habitualEnter = justPlayed && onSquare && key === "Enter";
    const step = onSquare && STEPS[key];
    column = /^[a-h]$/i.test(key) ? key.toLowerCase() : "";
    justPlayed = false;
    if (step) {
      const [across, down] = step;
      squares.focus(onBoard((squares.current % 8) + across) + 8 * onBoard((squares.current >> 3) + down));
    } else if (square >= 0) {
      squares.focus(square);
      justPlayed = typed(SQUARES[square] ?? "");
    } else if (!column && !habitualEnter) {
      return other(key.toLowerCase());
    }
    return true;
  };
}
