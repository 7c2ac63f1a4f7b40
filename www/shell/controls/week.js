import { Check } from "lucide";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { press } from "./surface.js";

/** @import { Context, PuzzleWeek } from "../../types.js" */

const MINUTE_MS = 60_000;

/**
 * A tablet may be left open overnight, or asleep, so a screen that shows today's puzzle looks at the clock now and then.
 * @param {Context} context
 * @param {() => unknown} look
 */
export function watchTheClock({ signal }, look) {
  const timer = setInterval(look, MINUTE_MS);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Seven days, with a tick on those whose puzzle was solved. A day without one is not remarked on.
 * @param {Context} context
 * @param {Pick<PuzzleWeek, "solved" | "today">} week
 * @param {(daysAgo: number) => unknown} [choose] makes a button of each day so far
 */
export function weekRow({ t, language }, { solved, today }, choose) {
  const days = solved.map((isSolved, place) => {
    // 1 January 2024 was a Monday.
    const date = new Date(2024, 0, 1 + place);
    const day = date.toLocaleDateString(language, { weekday: "long" });
    const name = isSolved ? t("week-solved", { day }) : day;
    const heard =
      choose && place <= today
        ? html`<button type="button" aria-label=${name} @click=${press(() => choose(today - place))}></button>`
        : html`<span class="unseen">${name}</span>`;
    return html`<li aria-current=${place === today && "date"} ?data-solved=${isSolved}>
      <i>${isSolved && icon(Check)}</i><span aria-hidden="true">${date.toLocaleDateString(language, { weekday: "narrow" })}</span>
      ${heard}</li>`;
  });
  return html`<ol class="week" aria-label=${t("week")}>${days}</ol>`;
}
