import { h } from "../../dom.js";
import { field } from "../../shell/controls/form.js";

/** @import { Context, Person } from "./context.js" */

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * A box that finds people by any part of their name, whatever its case and accents.
 * @param {Context} context
 * @param {() => unknown} changed
 */
export function nameSearch({ words }, changed) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "search", dir: "auto", autocomplete: "off", oninput: () => changed() });
  return {
    input,
    element: field(words.who.find, input),
    /** @param {Person[]} people */
    matches: (people) => people.filter(({ name }) => plain(name).includes(plain(input.value))),
  };
}
