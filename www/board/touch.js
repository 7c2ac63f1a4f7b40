// Tells a tap from a sleeve, a palm or a tremor. Keys and the mouse never pass through here.

/** Fingers that land this close together in time are a hand, not a tap. */
const TOGETHER_MS = 120;
/** A press this long is something resting on the glass. */
const RESTING_MS = 1800;
/** A second touch this soon after a tap, and this near, is a tremor. */
const TREMOR_MS = 250;
const TREMOR_SQUARES = 1.5;
/** The browser's own click follows a touch within this time. */
const ECHO_MS = 800;
/** A screen reader that imitates a touch sends its click at once. */
const BARE_ECHO_MS = 100;

/**
 * @typedef {object} Press
 * @property {HTMLElement | null} button the button under it, if this module is to click it
 * @property {number} time
 * @property {boolean} spoiled
 * @property {boolean} tremor
 */

/**
 * @param {HTMLElement} button
 * @param {PointerEvent} event
 * @param {number} slack in widths of the button
 */
function isOver(button, { clientX, clientY }, slack) {
  const { left, right, top, bottom, width } = button.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= slack * width;
}

/**
 * Clicks a button on the main screen when a touch on it was a real tap. The browser's own click is
 * not used there, because it follows a tremor too, and does not come while a palm is down.
 * @param {HTMLElement} table
 * @param {() => number} squareSize
 */
export function guardTouches(table, squareSize) {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  let lastTap = { time: -Infinity, x: 0, y: 0 };
  let ignoreClicksUntil = 0;
  /** @type {{ button: HTMLElement | null, time: number } | undefined} */
  let lastRelease;

  table.addEventListener("pointerdown", (event) => {
    ignoreClicksUntil = 0;
    if (event.pointerType === "mouse") return;
    const target = /** @type {HTMLElement} */ (event.target);
    const button = /** @type {HTMLElement | null} */ (target.closest(".main button"));
    const away = Math.max(Math.abs(event.clientX - lastTap.x), Math.abs(event.clientY - lastTap.y));
    const tremor =
      event.timeStamp - lastTap.time <= TREMOR_MS &&
      away <= TREMOR_SQUARES * squareSize() &&
      !target.closest("[data-repeats]");
    const together = [...presses.values()].filter(({ time }) => event.timeStamp - time <= TOGETHER_MS);
    for (const press of together) press.spoiled = true;
    presses.set(event.pointerId, { button, time: event.timeStamp, tremor, spoiled: tremor || together.length > 0 });
  });

  table.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (press?.button && !isOver(press.button, event, 0.5)) press.spoiled = true;
  });

  table.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));

  table.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    const { button, time, spoiled, tremor } = press;
    lastRelease = undefined;
    const isTap = !spoiled && (!button || (event.timeStamp - time < RESTING_MS && isOver(button, event, 0)));
    // A tremor can go on, and each of its touches is measured from the one before.
    if (isTap || tremor) lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    if (isTap) {
      for (const other of presses.values()) other.spoiled = true;
      button?.click();
    }
    if (button || spoiled) ignoreClicksUntil = event.timeStamp + ECHO_MS;
    lastRelease = { button, time: performance.now() };
  });

  table.addEventListener("keydown", () => {
    lastRelease = undefined;
  });

  /** @param {MouseEvent} event */
  const dropEcho = (event) => {
    // A click with no count comes from a key, a screen reader or this module.
    const echoes =
      event.detail === 0
        ? event.target === lastRelease?.button && event.timeStamp - lastRelease.time <= BARE_ECHO_MS
        : event.timeStamp <= ignoreClicksUntil;
    if (!echoes) return;
    lastRelease = undefined;
    ignoreClicksUntil = 0;
    event.preventDefault();
    event.stopPropagation();
  };
  table.addEventListener("click", dropEcho, { capture: true });

  // The mouse events that follow a touch would move the focus to whatever now lies under it.
  table.addEventListener("mousedown", (event) => event.timeStamp <= ignoreClicksUntil && event.preventDefault());
}
