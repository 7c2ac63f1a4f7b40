/**
 * A time as people say it, with the weekday unless it is today.
 * @param {number} time
 * @param {string} language
 */
export function sayTime(time, language) {
  const today = new Date(time).toDateString() === new Date().toDateString();
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return new Date(time).toLocaleString(locale, {
    hour: "numeric",
    minute: "2-digit",
    weekday: today ? undefined : "long",
  });
}
