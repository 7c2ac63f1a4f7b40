/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Names a control, so that it has the focus again after `redraw`. One that looks the same stays, with its listener, so
 * whatever that listener holds on to belongs in the key.
 * @param {string} key
 * @param {HTMLElement} control
 */
export function keyed(key, control) {
  control.dataset.key = key;
  return control;
}

/** Apart from the ids that tie a hint to its control. @param {Node} node */
const looks = (node) => (node instanceof Element ? node.outerHTML.replace(/"part-\d+"/g, "") : node.textContent);

/** @param {Node} node */
const isBox = (node) => node instanceof Element && node.matches("div, section");

/**
 * Replaces only what differs, so that a finger that is coming down on anything else still lands.
 * @param {Node} holder
 * @param {Node[]} wanted
 */
function mend(holder, wanted) {
  const present = [...holder.childNodes];
  for (const [place, node] of wanted.entries()) {
    const old = present[place];
    if (!old) holder.appendChild(node);
    else if (isBox(old) && old.cloneNode().isEqualNode(node.cloneNode())) mend(old, [...node.childNodes]);
    else if (looks(old) !== looks(node)) old.replaceWith(node);
  }
  for (const old of present.slice(wanted.length)) old.remove();
}

/**
 * Brings `holder` up to these facts, unless it shows them already. If the control with the focus goes, the holder takes that.
 * @param {HTMLElement} holder
 * @param {unknown} facts
 * @param {() => (Node | false | "" | null | undefined)[]} make
 */
export function redraw(holder, facts, make) {
  const text = JSON.stringify(facts, (_, value) => (value instanceof Map ? [...value] : value));
  if (drawnFrom.get(holder) === text) return;
  drawnFrom.set(holder, text);
  const controls = () => /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("[data-key]")]);
  const { activeElement } = /** @type {Partial<ShadowRoot>} */ (holder.getRootNode());
  const focused = controls().find((control) => control.contains(activeElement ?? null));
  // A part that is left out holds its place.
  mend(
    holder,
    make().map((node) => node || new Text()),
  );
  if (!focused || focused.isConnected) return;
  const same = controls().find(({ dataset }) => dataset.key === focused.dataset.key);
  if (!same) holder.tabIndex = -1;
  (same ?? holder).focus({ preventScroll: true });
}
