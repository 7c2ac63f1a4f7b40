import { html } from "../controls/html.js";

/** @typedef {Pick<import("../../types.js").Side, "eyebrow" | "heading" | "spoken" | "message"> & { after?: string }} Told `after` is heard last, and not shown */

/** @param {string | undefined} words */
const spaced = (words) => words && `${words} `;

/** All that the status region says. @param {Told} told */
export const wholeText = ({ eyebrow, heading, spoken, message, after }) =>
  [eyebrow, heading, spoken, message, after].filter(Boolean).join(" ");

/**
 * The one status region: a short line or a card for the eyes, and the whole story for the ears.
 * @param {Told} told
 */
export function status({ eyebrow, heading, spoken, message, after }) {
  const length = message.length > 70 ? "long" : message && "short";
  return html`<p class="status" id="status" role="status" data-form=${eyebrow || heading ? "card" : length}>${[
    html`<span class="eyebrow">${spaced(eyebrow)}</span><b>${spaced(heading)}</b>`,
    html`<span class="unseen">${message ? spaced(spoken) : spoken}</span><span>${message}</span>`,
    after && html`<span class="unseen"> ${after}</span>`,
  ]}</p>`;
}
