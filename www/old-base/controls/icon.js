/** One of Lucide's, as in `import { Undo2 } from "lucide"`. @typedef {import("lucide").IconNode} Icon */

/**
 * @param {string} tag
 * @param {object} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * An icon in the color of the text. It only goes with a word, so a screen reader skips it.
 * @param {Icon} shapes
 */
export function icon(shapes) {
  const drawing = shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  drawing.append(...shapes.map(([tag, attributes]) => shape(tag, attributes)));
  return drawing;
}
