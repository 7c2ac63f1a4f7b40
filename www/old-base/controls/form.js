import { h, setAttribute } from "../../dom.js";

/**
 * A value that a control shows and changes.
 * @template Value
 * @typedef {{ get(): Value, set(value: Value): unknown }} Binding
 */

/**
 * @template {object} Owner
 * @template {keyof Owner} Key
 * @param {() => Owner} owner asked each time, so that it may be replaced
 * @param {Key} key
 * @returns {Binding<Owner[Key]>}
 */
export const bind = (owner, key) => ({
  get: () => owner()[key],
  set(value) {
    owner()[key] = value;
  },
});

/**
 * @param {Node | string} label
 * @param {string} [hint]
 */
const labelOf = (label, hint) =>
  h("span", { class: "label" }, h("b", {}, label), hint && " ", hint && h("small", {}, hint));

/**
 * A label over an input, a text area or a menu.
 * @param {Node | string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("b", {}, label), control);

/**
 * The choices of one question in a catalog, as a form takes them.
 * @template {string} Value
 * @param {Record<Value, { label: string, hint: string }>} choices
 * @returns {[Value, string, string][]}
 */
export const choicesOf = (choices) =>
  /** @type {Value[]} */ (Object.keys(choices)).map((value) => [value, choices[value].label, choices[value].hint]);

/** Controls that stay in step: after any change, each reads its value again. */
export class Form {
  /** @type {(() => void)[]} */
  #readers = [];
  #changed;

  /** @param {() => void} [changed] */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * Runs `read` now and after every change.
   * @param {() => void} read
   */
  follow(read) {
    this.#readers.push(read);
    read();
  }

  /** @param {() => unknown} change */
  change(change) {
    change();
    this.#changed?.();
    for (const read of this.#readers) read();
  }

  /**
   * A switch, on a card of its own or in a list.
   * @param {Binding<boolean>} value
   * @param {string} label
   * @param {string} [hint]
   */
  toggle(value, label, hint) {
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", onchange: () => this.change(() => value.set(box.checked)) });
    this.follow(() => {
      box.checked = value.get();
    });
    return h("label", { class: "item" }, labelOf(label, hint), box);
  }

  /**
   * One of a few: side by side, or as a list if they have hints.
   * @template Value
   * @param {Binding<Value>} value
   * @param {Node | string} legend
   * @param {[value: Value, label: Node | string, hint?: string][]} choices
   */
  choice(value, legend, choices) {
    const explained = choices.some(([, , hint]) => hint);
    const options = choices.map(([choice, label, hint]) => {
      const radio = h("input", { type: "radio", name: "choice", onchange: () => this.change(() => value.set(choice)) });
      const option = h("label", { class: explained && "item" }, radio, explained ? labelOf(label, hint) : label);
      this.follow(() => {
        radio.checked = value.get() === choice;
        setAttribute(option, "data-chosen", radio.checked);
      });
      return option;
    });
    // Chromium never frees a group of radio buttons that belongs to no form.
    const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
    const group = h("form", { class: explained ? "list" : "segments", onsubmit }, ...options);
    return h("fieldset", {}, h("legend", {}, legend), group);
  }

  /**
   * @param {Binding<string>} value
   * @param {Node | string} label
   * @param {Record<string, string | number>} [attributes]
   */
  text(value, label, attributes) {
    const oninput = () => this.change(() => value.set(input.value));
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "text", dir: "auto", autocomplete: "off", ...attributes, oninput });
    this.follow(() => {
      if (input.value !== value.get()) input.value = value.get();
    });
    return field(label, input);
  }

  /**
   * Hides `element` unless `wanted` holds.
   * @param {() => boolean} wanted
   * @param {HTMLElement} element
   */
  when(wanted, element) {
    this.follow(() => {
      element.hidden = !wanted();
    });
    return element;
  }
}
