// lit-html, as the screens use it.
import { html as litHtml, svg as litSvg, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

export { guard } from "lit-html/directives/guard.js";
/** `each(items, keyOf, draw)`: a list whose rows keep their nodes, and so the focus, as others come, go and move. */
export { repeat as each } from "lit-html/directives/repeat.js";

/** A template, text, a node, an array of these, or nothing. Text is never read as markup. @typedef {unknown} Content */

const TAKES_FALSE = /(\.\w+|aria-(pressed|selected|expanded|checked))=$/;

/** @type {(value: unknown) => unknown} */
const withoutFalse = (value) => (value === false ? "" : Array.isArray(value) ? value.map(withoutFalse) : value);

/**
 * Makes false, null and undefined draw nothing, and leave an attribute out. lit-html would print "false".
 * @template Result
 * @param {(strings: TemplateStringsArray, ...values: unknown[]) => Result} tag
 * @returns {typeof tag}
 */
const leavingOut =
  (tag) =>
  (strings, ...values) =>
    tag(
      strings,
      ...values.map((value, place) => {
        const before = strings[place] ?? "";
        if (!before.endsWith("=")) return withoutFalse(value);
        return value === false && !TAKES_FALSE.test(before) ? nothing : (value ?? nothing);
      }),
    );

export const html = leavingOut(litHtml);
export const svg = leavingOut(litSvg);

/** `<i ${styled({ "--share": 0.5 })}>`. A strict content policy forbids a `style` attribute, and allows this. */
export const styled = directive(
  class extends Directive {
    /** @param {Record<string, string | number>} _properties */
    render(_properties) {}

    /** @type {(part: any, given: [Record<string, string | number>]) => void} */
    update({ element }, [properties]) {
      for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
    }
  },
);
