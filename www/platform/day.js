/**
 * A day by this device's clock, such as "2027-01-05".
 * @param {number} [later] days from today
 */
export function localDay(later = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + later)).toISOString().slice(0, 10);
}
