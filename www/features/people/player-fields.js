// The parts of an agreement that are about one player or the other.
import { h } from "../../dom.js";
import { bind } from "../../old-base/controls/form.js";
import { list } from "../../old-base/controls/list.js";
import { PLAYERS } from "./chairs.js";
import { calling } from "./summary.js";

/** @import { Context, Help, Player, Seating } from "./context.js" */
/** @import { Binding, Form } from "../../old-base/controls/form.js" */

/**
 * @param {Context} context
 * @param {Form} form
 * @param {Help} help
 */
export function helpSwitches({ words }, form, help) {
  const kinds = /** @type {const} */ (["marks", "preview", "flip_myself"]);
  const own = () => help;
  return list(...kinds.map((kind) => form.toggle(bind(own, kind), words.help[kind].label, words.help[kind].hint)));
}

/**
 * @param {Context} context
 * @param {Form} form
 * @param {Seating} seating
 */
export function helpFields(context, form, seating) {
  const { terms } = seating.agreement;
  const fields = PLAYERS.filter((player) => terms.computer?.side !== player).map((player) => {
    const whose = context.words.help.for(calling(context, seating)(player));
    const legend = h("span", { class: "with-disc" }, h("i", { class: `disc ${player}` }), h("bdi", {}, whose));
    const switches = helpSwitches(context, form, terms.help[player]);
    return form.when(() => (seating.home ?? player) === player, h("fieldset", {}, h("legend", {}, legend), switches));
  });
  return h("div", { class: "pair" }, ...fields);
}

/**
 * @param {Context} context
 * @param {Form} form
 * @param {Seating} seating
 */
export function adviceField(context, form, seating) {
  const words = context.words.advice;
  const { terms } = seating.agreement;
  /** @type {Binding<string>} */
  const allowed = {
    get() {
      const [only, ...rest] = PLAYERS.filter((player) => terms.advice[player]);
      return rest.length > 0 ? "both" : (only ?? "nobody");
    },
    set(who) {
      terms.advice = { dark: who === "both" || who === "dark", light: who === "both" || who === "light" };
    },
  };
  /** @type {(player: Player) => [string, Node]} */
  const only = (player) => [player, h("bdi", {}, words.only(calling(context, seating)(player)))];
  return form.choice(allowed, words.question, [["both", words.anyone], ...PLAYERS.map(only), ["nobody", words.nobody]]);
}

/**
 * Whether both play here, or else whose device this is.
 * @param {Context} context
 * @param {Form} form
 * @param {Seating} seating
 */
export function homeField(context, form, seating) {
  const words = context.words.home;
  /** @type {(player: Player) => [Player, Node, string]} */
  const only = (player) => [player, h("bdi", {}, words.only(calling(context, seating)(player))), words.byLink];
  return form.choice(
    bind(() => seating, "home"),
    words.question,
    [[null, words.both, words.together], ...PLAYERS.map(only)],
  );
}
