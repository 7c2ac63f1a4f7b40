import { h } from "../../dom.js";
import { Form } from "../../shell/controls/form.js";
import { helpFields, nameFields } from "./player-fields.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Names and each player's help, which may change in mid-game.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function playersSheet(context) {
  const agreement = structuredClone(context.snapshot.live.next_agreement);
  const draft = () => agreement;
  const names = new Form(() => context.send({ rename: agreement.names }));
  const help = new Form(() => context.send({ set_help: agreement.terms.help }));
  return {
    title: context.words.players,
    body: h("div", {}, nameFields(names, draft, context.words), helpFields(help, draft, context.words)),
  };
}
