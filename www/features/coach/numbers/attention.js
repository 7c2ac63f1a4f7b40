// Whether anyone is looking. A search that nobody looks at only empties the battery.

/** @import { Context } from "../context.js" */

const IDLE_MS = 20_000;
/** A view is not told when it is left, so that is looked for at this pace. */
const CHECK_MS = 200;

/**
 * @param {Context} context
 * @param {() => boolean} isShown
 * @param {() => unknown} changed called when the looking ends, and when it begins again
 * @returns {() => boolean} whether someone is looking. Asking keeps the watch going
 */
export function watchAttention({ host, signal }, isShown, changed) {
  let touchedAt = performance.now();
  /** Runs only while someone is looking. @type {number | undefined} */
  let timer;
  const isAwake = () => !document.hidden && !signal.aborted && performance.now() - touchedAt < IDLE_MS;

  function check() {
    if (isAwake() && isShown()) return;
    clearInterval(timer);
    timer = undefined;
    changed();
  }

  function touched() {
    touchedAt = performance.now();
    if (timer !== undefined) check();
    else if (isAwake() && isShown()) changed();
  }
  // A screen reader clicks, and moves the focus, without a pointer or a key.
  for (const type of ["pointerdown", "pointermove", "keydown", "click", "focusin"]) {
    host.addEventListener(type, touched, { signal, capture: true });
  }
  document.addEventListener("visibilitychange", touched, { signal });

  return () => {
    if (isAwake()) timer ??= window.setInterval(check, CHECK_MS);
    return isAwake();
  };
}
