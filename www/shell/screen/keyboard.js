import { boardKeys } from "../../board/keys.js";
import { narrator } from "../../words/narrator.js";

/** @import { App } from "../app.js" */
/** @import { Screen } from "./screen.js" */

/**
 * Hands the keys pressed on the main screen to the board.
 * @param {App} app
 * @param {Screen} screen
 */
export function listenToKeys(app, screen) {
  const { squares } = screen.board;
  /** @param {string} square */
  const typed = (square) => {
    const before = screen.drawn.board.cells;
    screen.tap(square);
    return screen.drawn.board.cells !== before;
  };
  /** @param {string} key */
  const readOut = (key) => {
    if (key === "escape" && screen.drawn.view.kind === "live" && screen.drawn.live.pending?.preview) {
      return Boolean(app.send("take_back"));
    }
    const answer = narrator({ snapshot: screen.drawn, t: app.words.t }).readOut(key, screen.message);
    if (answer) screen.say(answer);
    return Boolean(answer);
  };
  const handle = boardKeys(squares, typed, readOut);
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [target] = event.composedPath();
    const covered = screen.main.hasAttribute("inert");
    if (covered || event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
    const onSquare = target === app.host || squares.element.contains(/** @type {Node} */ (target));
    if (handle(event, onSquare)) event.preventDefault();
  };
  app.host.addEventListener("keydown", onKey, { signal: app.signal });
}
