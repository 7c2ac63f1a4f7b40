// How far a learner has come, for Learn and for their own page.
import { LEVELS } from "../../levels.js";
import { html, svg } from "./html.js";
import { card, hint } from "./text.js";

/** @import { LearnOverview, Translate } from "../../types.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 56, 5];

/**
 * From zero up, so that a small change looks small.
 * @param {Translate} t
 * @param {number[]} losses
 */
function chart(t, losses) {
  const most = Math.max(...losses, 1);
  const points = losses.map((lost, game) => [
    MARGIN + (game * (WIDTH - 2 * MARGIN)) / (losses.length - 1),
    HEIGHT - MARGIN - (lost * (HEIGHT - 2 * MARGIN)) / most,
  ]);
  const dots = points.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3" />`);
  const label = t("progress-lost.chart", { losses: losses.map(String) });
  return html`<p class="eyebrow chart-head">${t("progress-lost")}<b dir="ltr" aria-hidden="true">${losses[0]} → ${losses.at(-1)}</b></p>
    <svg class="loss-chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}><polyline points=${points.join(" ")} />${dots}</svg>
    ${hint(t("progress-lost.hint", { count: losses.length }))}`;
}

/**
 * @param {Translate} t
 * @param {LearnOverview} overview
 */
export function progressCard(t, { chapters, past }) {
  const done = chapters.filter((each) => each.done === each.boards);
  const dots = chapters.map((each) => html`<i ?data-done=${done.includes(each)} ?data-begun=${each.done > 0}></i>`);
  return card(
    { eyebrow: t("progress") },
    html`<div class="chapter-dots" aria-hidden="true">${dots}</div>`,
    hint(
      t.join(
        t("progress-chapters", { done: done.length, all: chapters.length }),
        t("progress-beaten", { done: past.beaten.length, all: LEVELS.length }),
      ),
    ),
    past.discs_lost.length > 1 ? chart(t, past.discs_lost) : past.has_played && hint(t("progress-lost.none")),
  );
}
