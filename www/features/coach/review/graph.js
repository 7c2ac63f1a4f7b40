// Who stood better, move by move. A slider lies over it, for fingers and keys alike.
import { html } from "../../../shell/controls/html.js";

/** @import { Translate } from "../../../types.js" */

/** A lead of this many discs reaches halfway to a rout's height, so that a rout does not flatten the close part. */
const HALF_HEIGHT_DISCS = 12;
/** The largest lead fills the graph, unless it is smaller than this. */
const LEAST_REACH = 4;

/** @param {number} margin */
const squeeze = (margin) => margin / (Math.abs(margin) + HALF_HEIGHT_DISCS);

/**
 * Each margin's height in a box of 100, where dark's lead rises above the middle.
 * @param {number[]} margins
 */
export function heights(margins) {
  const reach = squeeze(Math.max(LEAST_REACH, ...margins.map(Math.abs)));
  return margins.map((margin) => 50 + (44 * squeeze(margin)) / reach);
}

/**
 * @param {Translate} t
 * @param {object} graph
 * @param {number} graph.at
 * @param {number} graph.moves
 * @param {number[]} graph.margins dark's, from the start for as far as they are known
 * @param {number[]} graph.moments each as the number of moves before it
 * @param {(at: number) => unknown} graph.goTo
 */
export function graph(t, { at, moves, margins, moments, goTo }) {
  // iPadOS moves a slider only by its thumb, so the pointer is followed here.
  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function follow({ type, currentTarget: plot, pointerId, clientX }) {
    const pressed = type === "pointerdown";
    if (pressed) plot.setPointerCapture(pointerId);
    if (!plot.hasPointerCapture(pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const to = Math.round(Math.min(Math.max(0, (clientX - left) / width), 1) * moves);
    if (pressed || to !== at) goTo(to);
  }
  /** @param {{ target: HTMLInputElement }} event */
  const slide = ({ target }) => goTo(target.valueAsNumber);

  const rises = heights(margins);
  /** @param {number} place */
  const x = (place) => ((100 * place) / Math.max(moves, 1)).toFixed(1);
  /** @param {number} place */
  const point = (place) => `${x(place)} ${(100 - (rises[place] ?? 50)).toFixed(1)}`;
  const isKnown = margins.length > 0;
  // A line of no length with round ends is a dot that stays round however the graph is stretched.
  const dots = moments.map((place) => `M${point(place)}h0.01`).join("");
  return html`<div class="plot" title=${isKnown && t("review-slider.hint")} @pointerdown=${follow} @pointermove=${follow}>
    <input type="range" min="0" max=${moves} .value=${String(at)} aria-label=${t("review-slider")}
      aria-valuetext=${t("review-place", { at, moves })} @input=${slide}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="known" d=${isKnown && `M0 0H${x(margins.length - 1)}V100H0Z`} />
      <path class="lead" d=${isKnown && `M0 100${margins.map((_, place) => `L${point(place)}`).join("")}V100Z`} />
      <path class="level" d="M0 50H100" />
      <path class="cursor" d=${`M${x(at)} 0V100`} />
      <path class="moment-rim" d=${dots} />
      <path class="moment" d=${dots} />
    </svg></div>`;
}
