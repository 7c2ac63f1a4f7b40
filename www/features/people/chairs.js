import { Bot, User } from "lucide";
import { html } from "../../shell/controls/html.js";
import { badge } from "../../shell/controls/list.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { press } from "../../shell/controls/surface.js";
import { nameOf } from "../../words/people.js";

/** @import { Person, Player, Seating, Translate } from "../../types.js" */

export const PLAYERS = /** @type {const} */ (["dark", "light"]);

/** Who has a side. Nobody yet plays as a guest. @typedef {Person | "guest" | "computer" | undefined} Sitter */

/** Says who has each side, by name or else by color. @typedef {(player: Player) => string} Calling */

/**
 * @param {Translate} t
 * @param {Sitter} sitter
 */
export function sitterName(t, sitter) {
  if (typeof sitter === "object") return nameOf(t, sitter);
  return t(sitter === "computer" ? "computer" : sitter ? "people-who-guest" : "people-who-choose");
}

/**
 * @param {Translate} t
 * @param {Seating} seating
 * @param {Person[]} people
 * @returns {Calling}
 */
export const calling = (t, seating, people) => (player) => {
  if (seating.terms.computer?.side === player) return t("computer");
  const person = people.find(({ id }) => id === seating.people[player]);
  return person ? nameOf(t, person) : t(`player-${player}`);
};

/**
 * A button with a side's disc and whoever has it.
 * @param {Translate} t
 * @param {{ player: Player, sitter: Sitter, name?: string | null, pressed?: boolean, run?: false | (() => unknown) }} chair
 */
export function chair(t, { player, sitter, name, pressed, run }) {
  const sign = typeof sitter === "object" ? markOf(sitter) : sitter && badge(sitter === "guest" ? User : Bot);
  const shown = name || sitterName(t, sitter);
  const color = t("people-who-chair", { color: t(`player-${player}`), name: "" });
  return html`<button type="button" class="chair" aria-pressed=${pressed} ?data-empty=${!sitter}
    ?disabled=${!run} @click=${run && press(run)}><i class="disc ${player}"></i>${sign}<span class="unseen">${color}</span><bdi>${shown}</bdi></button>`;
}
