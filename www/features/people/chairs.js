import { Bot, User } from "lucide";
import { h, setAttribute } from "../../dom.js";
import { badge } from "../../old-base/controls/list.js";
import { markOf } from "../../old-base/controls/person-mark.js";

/** @import { Context, Person, Player } from "./context.js" */

export const PLAYERS = /** @type {const} */ (["dark", "light"]);

/** Who has a side. Nobody yet plays as a guest. @typedef {Person | "guest" | "computer" | undefined} Sitter */

/** @param {Sitter} sitter */
export const idOf = (sitter) => (typeof sitter === "object" ? sitter.id : undefined);

/**
 * @param {Context} context
 * @param {Sitter} sitter
 */
export function nameOf({ words, common }, sitter) {
  if (typeof sitter === "object") return sitter.name;
  return sitter ? { guest: words.who.guest, computer: common.computer }[sitter] : words.who.choose;
}

/**
 * A button with a side's disc and whoever has it.
 * @param {Context} context
 * @param {Player} player
 * @param {() => unknown} run
 */
export function createChair(context, player, run) {
  const element = h("button", { type: "button", class: "chair", onclick: () => run() });
  return {
    element,
    /** @param {Sitter} sitter */
    show(sitter, name = nameOf(context, sitter)) {
      const sign = typeof sitter === "object" ? markOf(sitter) : sitter && badge(sitter === "guest" ? User : Bot);
      const color = h("span", { class: "unseen" }, context.words.who.chair(context.common.player[player], ""));
      element.replaceChildren(h("i", { class: `disc ${player}` }), sign ?? "", color, h("bdi", {}, name));
      setAttribute(element, "data-empty", !sitter);
    },
  };
}
