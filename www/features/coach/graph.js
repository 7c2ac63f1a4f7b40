// Who stood better beside who had more discs. A slider lies over it, for fingers and keys alike.
import { h, setAttribute, setText } from "../../dom.js";

/** @import { Context } from "./context.js" */
/** @import { Review } from "./review.js" */

/** The graph reaches at least this many discs to each side, so that a close game looks close. */
const LEAST_REACH = 16;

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

/** @param {string} kind */
function legendEntry(kind) {
  const text = h("span");
  const sample = shape(
    "svg",
    { viewBox: "0 0 24 8", "aria-hidden": "true" },
    shape("path", { class: kind, d: "M1 4H23" }),
  );
  return { text, element: h("span", {}, sample, text) };
}

/** @param {Context} context */
export function createGraph(context) {
  /** @param {string} kind */
  const path = (kind) => shape("path", { class: kind });
  const [area, discs, standing, cursor] = [path("lead"), path("discs"), path("standing"), path("cursor")];
  // A line of no length with round ends is a dot that stays round however the graph is stretched.
  const [rims, dots] = [path("moment-rim"), path("moment")];
  const level = shape("path", { class: "level", d: "M0 50H100" });
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, oninput: () => context.send({ go_to: slider.valueAsNumber }) });
  const plot = h("div", { class: "plot" }, slider, shape("svg", box, area, level, cursor, discs, standing, rims, dots));
  const sides = h("div", { class: "sides" }, h("i", { class: "disc dark" }), h("i", { class: "disc light" }));
  const [standingKey, discKey] = [legendEntry("standing"), legendEntry("discs")];

  // iPadOS moves a slider only by its thumb, so the pointer is followed here.
  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const at = Math.round(Math.max(0, (event.clientX - left) / width) * Number(slider.max));
    if (at !== slider.valueAsNumber) context.send({ go_to: at });
  }
  plot.addEventListener("pointerdown", follow);
  plot.addEventListener("pointermove", follow);

  return {
    element: h("div", { class: "graph" }, sides, plot),
    legend: h("div", { class: "legend" }, standingKey.element, discKey.element),

    /**
     * @param {Review} review
     * @param {number} at
     */
    update({ notes, moves, moments }, at) {
      const words = context.words.review;
      const margins = notes.map(({ margin }) => margin);
      const leads = notes.map((note) => note.discs.dark - note.discs.light);
      const reach = Math.max(LEAST_REACH, ...[...margins, ...leads].map(Math.abs));
      /** @param {number} place */
      const x = (place) => ((100 * place) / Math.max(moves, 1)).toFixed(1);
      /** @type {(discs: number, place: number) => string} */
      const point = (discs, place) => `${x(place)} ${(50 - (46 * discs) / reach).toFixed(1)}`;
      /** @param {number[]} values */
      const through = (values) => values.map((value, place) => `${place ? "L" : "M"}${point(value, place)}`).join("");

      setAttribute(standing, "d", through(margins));
      setAttribute(area, "d", notes.length > 0 && `${through(margins)}V50H0Z`);
      setAttribute(discs, "d", through(leads));
      setAttribute(cursor, "d", `M${x(at)} 0V100`);
      const spots = moments.map((place) => `M${point(margins[place] ?? 0, place)}h0.01`).join("");
      for (const layer of [rims, dots]) setAttribute(layer, "d", spots);

      setText(standingKey.text, words.standingLine);
      setText(discKey.text, words.discLine);
      setAttribute(slider, "max", moves);
      setAttribute(slider, "aria-label", words.graph);
      setAttribute(slider, "aria-valuetext", context.words.walk.place(at, moves));
      slider.value = String(at);
    },
  };
}
