// For the few nodes that are made once and changed by hand, such as canvases. A screen is a template: shell/controls/html.js.

/** @typedef {string | number | boolean | null | undefined} AttributeValue */

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, AttributeValue | ((event: Event) => unknown)>} [attributes] a function is a listener: `onclick`
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Sets an attribute if it differs. False, null and undefined remove it.
 * @param {Element} element
 * @param {string} name
 * @param {AttributeValue} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : value === false || value == null ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/**
 * Sets text if it differs, so that a screen reader does not hear it twice.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent === text) return;
  // Changing the text node that is there spares the browser building a new one.
  const only = node.childNodes.length === 1 && node.firstChild;
  (text && only instanceof Text ? only : node).textContent = text;
}

/**
 * Adds a style sheet. A `<link>` is allowed where a strict content policy blocks `<style>`.
 * @param {ParentNode} root
 * @param {string} url
 * @returns {Promise<unknown>}
 */
export function linkStyles(root, url) {
  return new Promise((resolve, reject) => {
    const onerror = () => {
      link.remove();
      reject(Object.assign(new Error(`Could not load ${url}`), { code: "download" }));
    };
    const link = h("link", { rel: "stylesheet", href: url, onload: resolve, onerror });
    root.append(link);
  });
}
