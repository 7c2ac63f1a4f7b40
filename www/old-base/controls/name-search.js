import { h } from "../../dom.js";
import { field } from "./form.js";

/** @import { Person } from "../../types.js" */

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * A box that finds people by any part of their name, whatever its case and accents.
 * @param {string} label
 * @param {() => unknown} changed
 */
export function nameSearch(label, changed) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "search", dir: "auto", autocomplete: "off", oninput: () => changed() });
  return {
    input,
    element: field(label, input),
    /** @param {Person[]} people */
    matches: (people) => people.filter(({ name }) => plain(name).includes(plain(input.value))),
  };
}
