// After some idle minutes the table asks whether anyone is there, and then clears itself for the next guests.
import { VISIT_ENDS_MS } from "../../platform/storage/visit.js";
import { paragraph } from "../../shell/controls/text.js";

/** @import { Context, Sheet, Visit } from "../../types.js" */

const TIME_TO_ANSWER_MS = 60_000;
/** Timers stand still while a tablet sleeps, so the clock is read, and not counted on. */
const LOOK_AGAIN_MS = 2000;
/** A screen reader sends only clicks, and moves the focus. */
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "click", "input", "focusin", "drop"];

/**
 * @param {Context} context
 * @param {Visit} visit
 */
export function watchForLeaving(context, visit) {
  const { host, signal } = context;
  if (signal.aborted) return;
  /** Unset while nobody has come, and there is nothing to clear. @type {number | undefined} */
  let seenAt = visit.isResumed ? Date.now() : undefined;
  let isAsking = false;

  function look() {
    const idle = Math.abs(Date.now() - (seenAt ?? Date.now()));
    if (idle >= VISIT_ENDS_MS) visit.end();
    else if (idle >= VISIT_ENDS_MS - TIME_TO_ANSWER_MS && !isAsking) {
      isAsking = true;
      context.open("public/still-there");
    }
  }

  /** @param {Event} event */
  function seen({ type }) {
    // The question takes the focus itself.
    if (type !== "focusin" || !isAsking) [seenAt, isAsking] = [Date.now(), false];
  }

  for (const type of SIGNS_OF_LIFE) host.shadowRoot?.addEventListener(type, seen, { capture: true, signal });
  host.addEventListener("reversi-move", seen, { signal });
  document.addEventListener("visibilitychange", look, { signal });
  const timer = setInterval(look, LOOK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * @param {Context} context
 * @returns {() => Sheet}
 */
export const stillThereSheet =
  ({ t, back, visit }) =>
  () => ({
    title: t("public-still-there"),
    body: paragraph(t("public-still-there.text")),
    main: { label: t("public-still-there.yes"), run: back },
    others: [{ label: t("public-finish"), run: () => visit?.end() }],
  });
