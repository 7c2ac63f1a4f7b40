// Whether anyone is looking. A search that nobody looks at only empties the battery.

/** @import { Context } from "../../../types.js" */

const IDLE_MS = 20_000;
const CHECK_MS = 500;

/**
 * The screen is drawn again when the looking ends, and when it begins again.
 * @param {Context} context
 * @returns {() => boolean} whether someone is looking
 */
export function watchAttention(context) {
  const { host, signal } = context;
  let touchedAt = performance.now();
  let wasLookedAt = true;
  const isLookedAt = () => !document.hidden && !context.takenOver && performance.now() - touchedAt < IDLE_MS;

  function check() {
    if (isLookedAt() === wasLookedAt) return;
    wasLookedAt = !wasLookedAt;
    context.draw();
  }

  function touched() {
    touchedAt = performance.now();
    check();
  }
  // A screen reader clicks, and moves the focus, without a pointer or a key.
  for (const type of ["pointerdown", "pointermove", "keydown", "click", "focusin"]) {
    host.addEventListener(type, touched, { signal, capture: true });
  }
  document.addEventListener("visibilitychange", touched, { signal });
  const timer = setInterval(check, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  // A drawing may notice that nobody is looking before the timer does. The next touch must still wake it.
  return () => {
    wasLookedAt = isLookedAt();
    return wasLookedAt;
  };
}
