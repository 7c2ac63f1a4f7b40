/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Names a control, so that it has the focus again after `redraw`.
 * @param {string} key
 * @param {HTMLElement} control
 */
export function keyed(key, control) {
  control.dataset.key = key;
  return control;
}

/**
 * Fills `holder` afresh, unless it shows these facts already. If the control with the focus goes, the holder takes that.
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
  holder.replaceChildren(...make().flatMap((node) => node || []));
  if (!focused) return;
  const same = controls().find(({ dataset }) => dataset.key === focused.dataset.key);
  if (!same) holder.tabIndex = -1;
  (same ?? holder).focus({ preventScroll: true });
}
