/** @import { Context } from "../../../types.js" */
/** @typedef {"back" | "next" | "start" | "end" | "best" | "toGame"} Step */

/** @type {Record<string, Step>} */
const STEPS = {
  ArrowLeft: "back",
  ArrowRight: "next",
  PageUp: "back",
  PageDown: "next",
  Home: "start",
  End: "end",
  ArrowDown: "best",
  ArrowUp: "toGame",
};

/**
 * The arrows step through the moves. Someone who came to a square by keyboard keeps them for going from
 * square to square, and steps with the page keys.
 * @param {Context} context
 * @param {() => boolean} isShown
 * @param {(step: Step) => unknown} take
 */
export function listenToArrows(context, isShown, take) {
  const { host, signal, board } = context;
  // The touch that opened this view came before it could be heard.
  let usesPointer = !host.shadowRoot?.querySelector(":focus-visible");
  const options = { signal, capture: true };
  const onPointer = () => {
    usesPointer = true;
  };
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = STEPS[event.key];
    if (event.key === "Tab") usesPointer = false;
    if (!step || event.ctrlKey || event.metaKey || event.altKey || context.covered || !isShown()) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const isOnSquare = board.squares.element.contains(target) && !usesPointer;
    if ((isOnSquare || target.matches("[type=range]")) && !event.key.startsWith("Page")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    take(step);
  }
  host.addEventListener("pointerdown", onPointer, options);
  host.addEventListener("keydown", onKey, options);
}
