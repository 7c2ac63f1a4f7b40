import { h } from "../../dom.js";
import { bind } from "../../shell/controls/form.js";
import { list } from "../../shell/controls/list.js";

/** @import { Agreement, Player, Words } from "./context.js" */
/** @import { Form } from "../../shell/controls/form.js" */

export const PLAYERS = /** @type {const} */ (["dark", "light"]);
const LONGEST_NAME = 60;

/**
 * @param {Player} player
 * @param {string} text
 */
const withDisc = (player, text) => h("span", { class: "with-disc" }, h("i", { class: `disc ${player}` }), text);

/**
 * One field for each side that a person plays.
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {(player: Player) => HTMLElement} field
 */
export function forEachPerson(form, draft, field) {
  const fields = PLAYERS.map((player) => form.when(() => draft().terms.computer?.side !== player, field(player)));
  return h("div", { class: "pair" }, ...fields);
}

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export const nameFields = (form, draft, words) =>
  forEachPerson(form, draft, (player) =>
    form.text(
      bind(() => draft().names, player),
      withDisc(player, words.agreement.nameOf[player]),
      { maxlength: LONGEST_NAME, autocapitalize: "words" },
    ),
  );

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export const helpFields = (form, draft, { help }) =>
  forEachPerson(form, draft, (player) => {
    const kinds = /** @type {const} */ (["marks", "preview", "flip_myself"]);
    const own = () => draft().terms.help[player];
    const toggles = kinds.map((kind) => form.toggle(bind(own, kind), help[kind].label, help[kind].hint));
    return h("fieldset", {}, h("legend", {}, withDisc(player, help.for[player])), list(...toggles));
  });
