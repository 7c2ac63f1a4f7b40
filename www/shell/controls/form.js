import { h } from "../../dom.js";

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
 * @param {HTMLElement} control
 * @param {string} label
 * @param {string} [hint]
 */
const option = (control, label, hint) =>
  h(
    "label",
    { class: hint ? "option explained" : "option" },
    control,
    h("span", {}, h("b", {}, label), hint && " ", hint && h("small", {}, hint)),
  );

/**
 * The choices of one question in a catalog, as a form takes them.
 * @template {string} Value
 * @param {Record<Value, { label: string, hint: string }>} choices
 * @returns {[Value, string, string][]}
 */
export const choicesOf = (choices) =>
  /** @type {Value[]} */ (Object.keys(choices)).map((value) => [value, choices[value].label, choices[value].hint]);

let groups = 0;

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
    return option(box, label, hint);
  }

  /**
   * @template Value
   * @param {Binding<Value>} value
   * @param {string} legend
   * @param {[value: Value, label: string, hint?: string][]} choices
   */
  choice(value, legend, choices) {
    groups += 1;
    const options = choices.map(([choice, label, hint]) => {
      const onchange = () => this.change(() => value.set(choice));
      const radio = h("input", { type: "radio", name: `choice-${groups}`, onchange });
      this.follow(() => {
        radio.checked = value.get() === choice;
      });
      return option(radio, label, hint);
    });
    return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "options" }, ...options));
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
    return h("label", { class: "field" }, h("b", {}, label), input);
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

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {boolean} [primary]
 */
export const button = (label, onclick, primary) =>
  h("button", { type: "button", class: primary && "primary", onclick }, label);

/**
 * A part of a sheet that starts closed.
 * @param {string} summary
 * @param {Node[]} content
 */
export const folded = (summary, ...content) => h("details", {}, h("summary", {}, summary), ...content);
