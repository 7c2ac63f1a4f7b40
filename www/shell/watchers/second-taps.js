// A second tap falls on whatever the first one brought under the finger, before anyone could read it.

/** How long a control that is new under the pointer ignores it. */
const SETTLING_MS = 500;
/** In CSS pixels: how far the second of two taps strays. */
const REACH = 44;
const AROUND = [-1, -0.5, 0, 0.5, 1].map((share) => share * REACH);
/** A second tap on one of these would do the same thing twice. */
const ACTS_ONCE = ".sheet button:not([data-repeats], [aria-pressed], [role=tab])";
const CONTROLS = "button, a, label, input, summary, .cover";

/** @param {Element} control */
function describe(control) {
  const { x, y } = control.getBoundingClientRect();
  return [x, y, control.textContent].join();
}

/**
 * Drops a press near the last one if its control has just appeared, moved or changed its words, or has just acted.
 * A key or a screen reader clicks without a press, and is never held back.
 * @param {import("../app.js").App} app
 * @param {PointerEvent} [earlier] a press from before this module arrived
 * @returns {import("../../types.js").Watcher}
 */
export function secondTaps({ root, screen: { element: table } }, earlier) {
  /** The last press, and the controls around it as they were. @type {{ x: number, y: number, time: number, pressed?: Element | null, seen: Map<Element, string> } | undefined} */
  let last;
  let dropping = false;
  /** A sheet can arrive long after the tap that asked for it. @type {WeakMap<Node, number>} */
  const added = new WeakMap();
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of addedNodes) added.set(node, performance.now());
  }).observe(table, { childList: true, subtree: true });

  /** @param {MouseEvent} event */
  const isNear = ({ x, y }) => last !== undefined && Math.hypot(x - last.x, y - last.y) <= REACH;

  /** @param {PointerEvent} event */
  function isTooSoon(event) {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    if (!last || !control || !isNear(event)) return false;
    if (last.pressed?.closest(".squares") && control.closest(".squares")) return false;
    const isRepeated = control === last.pressed && control.matches(ACTS_ONCE);
    if (!isRepeated && last.seen.get(control) === describe(control)) return false;
    const times = event.composedPath().map((node) => added.get(/** @type {Node} */ (node)) ?? 0);
    return event.timeStamp - Math.max(last.time, ...times) < SETTLING_MS;
  }

  /**
   * @param {PointerEvent} press
   * @param {string} kinds the controls to take as seen
   */
  function remember({ x, y, timeStamp: time }, kinds) {
    const pressed = root.elementFromPoint(x, y)?.closest(kinds);
    // Squares stay where they are, and looking for each would be an eighth of a move's cost.
    const { left = 0, right = 0, top = 0, bottom = 0 } = pressed?.closest(".squares")?.getBoundingClientRect() ?? {};
    /** @type {(x: number, y: number) => Element | null | undefined} */
    const controlAt = (x, y) =>
      x > left && x < right && y > top && y < bottom ? null : root.elementFromPoint(x, y)?.closest(kinds);
    const around = AROUND.flatMap((across) => AROUND.flatMap((down) => controlAt(x + across, y + down) ?? []));
    last = { x, y, time, pressed, seen: new Map(around.map((control) => [control, describe(control)])) };
  }
  // Of what lay around that press, only the squares are sure to be as they were.
  const hasLeft = earlier?.pointerType === "mouse" && !root.elementFromPoint(earlier.x, earlier.y)?.matches(":hover");
  if (earlier && !hasLeft) remember(earlier, "[data-square]");

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, listener: (event: HTMLElementEventMap[Type]) => void) => void} */
  const listen = (type, listener) => table.addEventListener(type, listener, true);

  listen("pointerdown", (event) => {
    // In the single file, this module arrives while the first press is still on its way.
    dropping = event !== earlier && isTooSoon(event);
    if (dropping) return drop(event);
    remember(event, CONTROLS);
  });
  listen("pointerup", ({ timeStamp }) => {
    if (last && !dropping) last.time = timeStamp;
  });
  listen("pointermove", (event) => {
    // A mouse that has left the place comes back on purpose.
    if (event.pointerType === "mouse" && !isNear(event)) last = undefined;
  });
  listen("click", (event) => {
    if (dropping && event.detail > 0) drop(event);
    dropping = false;
  });
  return () => {};
}
