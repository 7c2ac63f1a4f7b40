import { placeOf, squareAt } from "./geometry.js";

/** @import { Squares } from "./squares.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/**
 * The key as a Latin letter or a digit. Where a layout has none there, as with Russian letters or
 * French digits, the key counts for its place on the keyboard.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  return (letter ? /^[ -~]$/ : /^[\d?]$/).test(key) ? key : (letter ?? digit ?? key);
}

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
  /** @param {number} line */
  const onBoard = (line) => Math.min(Math.max(line, 0), squares.size - 1);
  return (event, onSquare) => {
    const key = latinKey(event);
    if (key === "Shift") return false;
    const square = column && column + key;
    const habitualEnter = justPlayed && onSquare && key === "Enter";
    const step = onSquare && STEPS[key];
    column = squares.has(`${key.toLowerCase()}1`) ? key.toLowerCase() : "";
    justPlayed = false;
    if (step) {
      const [[x, y], [across, down]] = [placeOf(squares.current), step];
      squares.focus(squareAt(onBoard(x + across), onBoard(y + down)));
    } else if (squares.has(square)) {
      squares.focus(square);
      justPlayed = typed(square);
    } else if (!column && !habitualEnter) {
      return other(key.toLowerCase());
    }
    return true;
  };
}
