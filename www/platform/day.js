/**
 * The day on this device's calendar, as `2026-04-12`.
 * @param {Date} time
 */
export const isoDay = (time) =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

/** @param {number} [later] days from today */
export function localDay(later = 0) {
  const now = new Date();
  return isoDay(new Date(now.getFullYear(), now.getMonth(), now.getDate() + later, 12));
}
