// Who stood better, move by move. A slider lies over it, for fingers and keys alike.
import { h, setAttribute } from "../../dom.js";

/** @import { Context } from "./context.js" */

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
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {Context} context
 * @param {(at: number) => void} goTo
 */
export function createGraph(context, goTo) {
  /** @param {string} kind */
  const path = (kind) => shape("path", { class: kind });
  const [known, lead, cursor] = [path("known"), path("lead"), path("cursor")];
  // A line of no length with round ends is a dot that stays round however the graph is stretched.
  const [rims, dots] = [path("moment-rim"), path("moment")];
  const level = shape("path", { class: "level", d: "M0 50H100" });
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, oninput: () => goTo(slider.valueAsNumber) });
  const element = h("div", { class: "plot" }, slider, shape("svg", box, known, lead, level, cursor, rims, dots));

  // iPadOS moves a slider only by its thumb, so the pointer is followed here.
  /** @param {PointerEvent} event */
  function follow(event) {
    const pressed = event.type === "pointerdown";
    if (pressed) element.setPointerCapture(event.pointerId);
    if (!element.hasPointerCapture(event.pointerId)) return;
    const { left, width } = element.getBoundingClientRect();
    const at = Math.round(Math.min(Math.max(0, (event.clientX - left) / width), 1) * Number(slider.max));
    if (pressed || at !== slider.valueAsNumber) goTo(at);
  }
  element.addEventListener("pointerdown", follow);
  element.addEventListener("pointermove", follow);

  return {
    element,

    /**
     * @param {{ at: number, moves: number }} place
     * @param {number[]} margins dark's, from the start for as far as they are known
     * @param {number[]} moments each as the number of moves before it
     */
    update({ at, moves }, margins, moments) {
      const words = context.words.walk;
      const rises = heights(margins);
      /** @param {number} place */
      const x = (place) => ((100 * place) / Math.max(moves, 1)).toFixed(1);
      /** @param {number} place */
      const point = (place) => `${x(place)} ${(100 - (rises[place] ?? 50)).toFixed(1)}`;
      const hasValues = margins.length > 0;

      setAttribute(known, "d", hasValues && `M0 0H${x(margins.length - 1)}V100H0Z`);
      setAttribute(lead, "d", hasValues && `M0 100${margins.map((_, place) => `L${point(place)}`).join("")}V100Z`);
      setAttribute(cursor, "d", `M${x(at)} 0V100`);
      for (const layer of [rims, dots])
        setAttribute(layer, "d", moments.map((place) => `M${point(place)}h0.01`).join(""));

      setAttribute(slider, "max", moves);
      setAttribute(slider, "aria-label", words.slider);
      setAttribute(slider, "aria-valuetext", words.place(at, moves));
      slider.value = String(at);
    },
  };
}
