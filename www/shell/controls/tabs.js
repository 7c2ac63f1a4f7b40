import { html } from "./html.js";
import { withId } from "./ids.js";
import { act } from "./surface.js";

/** @import { Content } from "./html.js" */

/** @param {KeyboardEvent} event */
function followArrows(event) {
  const strip = /** @type {HTMLElement} */ (event.currentTarget);
  const all = [...strip.querySelectorAll("button")];
  const now = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const right = getComputedStyle(strip).direction === "rtl" ? -1 : 1;
  const place = { ArrowLeft: now - right, ArrowRight: now + right, Home: 0, End: -1 }[event.key];
  if (place === undefined) return;
  event.preventDefault();
  const next = all.at(place % all.length);
  next?.focus();
  next?.click();
}

/**
 * A row of tabs over the chosen one's panel.
 * @template Value
 * @param {{ label: string, value: Value, set(value: Value): unknown, choices: { value: Value, label: Content }[] }} tabs
 *   the label is for a screen reader
 * @param {Content} panel
 */
export const tabs = ({ label, value, set, choices }, panel) =>
  withId((id) => {
    const chosen = choices.findIndex((each) => each.value === value);
    const buttons = choices.map(
      (each, place) =>
        html`<button type="button" role="tab" id="${id}-${place}" aria-controls=${id} aria-selected=${place === chosen}
          tabindex=${place === chosen ? 0 : -1} @click=${act(() => set(each.value))}>${each.label}</button>`,
    );
    return html`<div class="tabs">
      <div class="segments" role="tablist" aria-label=${label} @keydown=${followArrows}>${buttons}</div>
      <div role="tabpanel" id=${id} aria-labelledby="${id}-${chosen}">${panel}</div></div>`;
  });
