import { toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { list } from "../../shell/controls/list.js";
import { PLAYERS } from "./chairs.js";

/** @import { Help, HelpSwitch, Player, Seating, Translate } from "../../types.js" */

const KINDS = /** @type {const} */ (["marks", "preview", "flip_myself"]);

/**
 * @param {Translate} t
 * @param {Help} help
 * @param {(change: HelpSwitch) => unknown} set
 */
export const helpSwitches = (t, help, set) =>
  list(
    KINDS.map((kind) =>
      toggle({
        label: t(`people-help-${kind}`),
        hint: t(`people-help-${kind}.hint`),
        value: help[kind],
        set: (on) => set(/** @type {HelpSwitch} */ ({ [kind]: on })),
      }),
    ),
  );

/**
 * The same for each person who plays on this device.
 * @param {Translate} t
 * @param {Seating} seating
 * @param {import("./chairs.js").Calling} call
 * @param {(player: Player, change: HelpSwitch) => unknown} set
 */
export function helpFields(t, { terms, home }, call, set) {
  const fields = PLAYERS.map(
    (player) =>
      terms.computer?.side !== player &&
      (home ?? player) === player &&
      html`<fieldset><legend><span class="with-disc"><i class="disc ${player}"></i><bdi>${t("people-help-for", { name: call(player) })}</bdi></span></legend>
        ${helpSwitches(t, terms.help[player], (change) => set(player, change))}</fieldset>`,
  );
  return html`<div class="pair">${fields}</div>`;
}
