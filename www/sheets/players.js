import { h } from "../dom.js";
import { Form } from "./form.js";
import { helpFields, nameFields } from "./player-fields.js";

/** @import { App, Sheet } from "../types.js" */

/**
 * Names and each player's help, which may change in mid-game.
 * @param {App} app
 * @returns {Sheet}
 */
export default function playersSheet(app) {
  const agreement = structuredClone(app.snapshot.live.next_agreement);
  const draft = () => agreement;
  const names = new Form(() => app.send({ rename: agreement.names }));
  const help = new Form(() => app.send({ set_help: agreement.terms.help }));
  return {
    title: app.words.sheets.more.players,
    body: h("div", {}, nameFields(names, draft, app.words), helpFields(help, draft, app.words)),
  };
}
