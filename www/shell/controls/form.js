// Each of these shows `value`, and hands a change to `set`.
import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { html } from "./html.js";
import { act } from "./surface.js";

/** @import { Content } from "./html.js" */

/** Safari ends a conversion before it sends the key that ended it, which only this code gives away. */
const KEY_IN_CONVERSION = 229;

/** Whether a key belongs to the typing of Japanese or the like, and not to the page. @param {KeyboardEvent} event */
export const isConverting = (event) => event.isComposing || event.keyCode === KEY_IN_CONVERSION;

/** Puts an input back to its value, but not while its change is on its way: a switch would spring back and forth. */
const showing = directive(
  class extends Directive {
    /** @param {unknown} _value */
    render(_value) {}

    /** @type {(part: any, given: [unknown]) => unknown} */
    update({ element, name }, [value]) {
      const isBusy = (element.form ?? element.closest("label"))?.querySelector("[data-busy]");
      if (!isBusy && element[name] !== value) element[name] = value;
      return noChange;
    }
  },
);

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {(label: Content, hint?: Content) => Content} */
const labelOf = (label, hint) =>
  html`<span class="label"><b>${label}</b>${hint && html` <small>${hint}</small>`}</span>`;

/**
 * A label over an input of your own.
 * @param {Content} label
 * @param {Content} control
 */
export const field = (label, control) => html`<label class="field"><b>${label}</b>${control}</label>`;

/**
 * A switch, on a card of its own or in a list.
 * @param {{ label: Content, hint?: Content, value: boolean, set(value: boolean): unknown }} toggle
 */
export const toggle = ({ label, hint, value, set }) =>
  html`<label class="item">${labelOf(label, hint)}<input type="checkbox" .checked=${showing(value)}
    @change=${act((event) => set(inputOf(event).checked))}></label>`;

/**
 * One of a few: side by side, or as a list if they have hints.
 * @template Value
 * @param {{ label: Content, value: Value, set(value: Value): unknown, choices: { value: Value, label: Content, hint?: Content }[] }} choice
 */
export function choice({ label, value, set, choices }) {
  const explained = choices.some(({ hint }) => hint);
  const options = choices.map(
    (each) =>
      html`<label class=${explained && "item"} ?data-chosen=${each.value === value}><input type="radio" name="choice"
        .checked=${showing(each.value === value)} @change=${act(() => set(each.value))}>${explained ? labelOf(each.label, each.hint) : each.label}</label>`,
  );
  const stay = (/** @type {Event} */ event) => event.preventDefault();
  // Chromium never frees a group of radio buttons that belongs to no form.
  return html`<fieldset><legend>${label}</legend><form class=${explained ? "list" : "segments"} @submit=${stay}>${options}</form></fieldset>`;
}

/**
 * One of many.
 * @template {string} Value
 * @param {{ label: Content, value: Value, set(value: Value): unknown, choices: { value: Value, label: string }[] }} menu
 */
export function menu({ label, value, set, choices }) {
  const options = choices.map(
    (each) => html`<option value=${each.value} .selected=${showing(each.value === value)}>${each.label}</option>`,
  );
  const changed = act((event) => set(/** @type {Value} */ (inputOf(event).value)));
  return field(label, html`<select @change=${changed}>${options}</select>`);
}

/**
 * @typedef {object} TextField
 * @property {Content} label
 * @property {string} value
 * @property {(value: string) => unknown} set hears every keystroke
 * @property {() => unknown} [enter] what the Enter key does
 * @property {"text" | "search" | "url" | "time" | "date" | "datetime-local" | "password"} [type]
 * @property {number} [rows] makes it a text area
 * @property {"numeric" | "url"} [inputMode]
 * @property {string} [placeholder]
 * @property {number} [maxLength]
 * @property {boolean} [focus] it takes the focus as it appears
 */

/** @param {TextField} field */
export function textField({ label, value, set, enter, type = "text", rows, inputMode, placeholder, maxLength, focus }) {
  const typed = act((event) => set(inputOf(event).value));
  /** @type {(this: import("./surface.js").Surface, event: KeyboardEvent) => void} */
  function pressed(event) {
    if (!enter || event.key !== "Enter" || isConverting(event)) return;
    // Otherwise the key would go on to press whichever button has the focus next.
    event.preventDefault();
    if (!inputOf(event).hasAttribute("data-busy")) this.perform(enter, inputOf(event));
  }
  return field(
    label,
    rows
      ? html`<textarea dir="auto" rows=${rows} placeholder=${placeholder} maxlength=${maxLength}
          ?data-takes-focus=${focus} .value=${showing(value)} @input=${typed}></textarea>`
      : html`<input type=${type} dir="auto" autocomplete="off" inputmode=${inputMode} placeholder=${placeholder}
          maxlength=${maxLength} ?data-takes-focus=${focus} .value=${showing(value)} @input=${typed} @keydown=${pressed}>`,
  );
}
