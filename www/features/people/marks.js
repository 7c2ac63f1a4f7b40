// Choosing a person's mark.
import { choice } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { markOf, PICTURES } from "../../shell/controls/person-mark.js";

/** @import { Content, Person, Translate } from "../../types.js" */

/** @typedef {Pick<Person, "sign" | "picture" | "color">} Look */

const COLORS = /** @type {const} */ (["brown", "blue", "purple", "green", "ochre", "wine", "teal", "indigo"]);

/** @type {(look: Look, name: string) => Content} */
const sample = (look, name) => html`<span>${markOf(look)}<span class="unseen">${name}</span></span>`;

/**
 * @param {Translate} t
 * @param {Look} look
 * @param {object} question
 * @param {string} question.label
 * @param {(picture: string | null) => unknown} question.set
 * @param {Person[]} question.others two people with no name cannot share a picture, which is all that they are called
 * @param {boolean} question.orLetter
 */
export function pictureField(t, look, { label, set, others, orLetter }) {
  const names = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));
  const free = names.filter(
    (name) => name === look.picture || !others.some((each) => !each.name && each.picture === name),
  );
  const choices = [...(orLetter ? [null] : []), ...free].map((picture) => ({
    value: /** @type {string | null} */ (picture),
    label: sample({ ...look, picture }, picture ? t(`picture-${picture}`) : t("people-person-letter")),
  }));
  return html`<div class="marks">${choice({ label, value: look.picture, set, choices })}</div>`;
}

/**
 * @param {Translate} t
 * @param {Look} look
 * @param {(color: number) => unknown} set
 */
export function colorField(t, look, set) {
  const choices = COLORS.map((name, color) => ({
    value: color,
    label: sample({ color, picture: null, sign: "" }, t(`people-color-${name}`)),
  }));
  const value = look.color % COLORS.length;
  return html`<div class="marks">${choice({ label: t("people-person-color"), value, set, choices })}</div>`;
}
