import { Table } from "../../generated/table/table.js";
import { h } from "../dom.js";
import { adviceField, opponentFields } from "./coach-fields.js";
import { bind, button, Form, folded } from "./form.js";
import { helpFields, nameFields } from "./player-fields.js";
import { choicesOf, headStartFields, houseRuleFields, presetField } from "./rule-fields.js";
import { stopTimeFields } from "./stop-time.js";

/** @import { App, Sheet } from "../types.js" */

/**
 * "New game": everything that two people agree on, filled in from the last game.
 * @param {App} app
 * @returns {Sheet}
 */
export default function agreementSheet(app) {
  const { words, snapshot } = app;
  const own = words.sheets.agreement;
  let agreement = structuredClone(snapshot.live.next_agreement);
  const draft = () => agreement;
  const form = new Form();

  const swap = () =>
    form.change(() => {
      agreement = Table.with_colors_swapped(JSON.stringify(agreement));
    });
  const start = () => {
    const { computer } = agreement.terms;
    // The hidden field may still hold the name of the neighbor who sat there.
    if (computer) agreement.names[computer.side] = "";
    app.close();
    app.send({ new_game: agreement });
    app.screen.board.squares.focus();
  };
  const takebacks = bind(() => draft().terms, "takebacks");
  const interrupts = snapshot.live.in_progress;

  return {
    title: own.title,
    body: h(
      "div",
      {},
      interrupts && h("p", { class: "callout" }, snapshot.save_failed ? own.dropsGame : own.shelvesGame),
      opponentFields(form, draft, words, swap),
      nameFields(form, draft, words),
      form.when(() => !draft().terms.computer, button(own.swap, swap)),
      presetField(form, draft, words),
      folded(own.houseRules, ...houseRuleFields(form, draft, words)),
      folded(
        own.manners,
        form.choice(takebacks, own.takebacks.question, choicesOf(own.takebacks.choices)),
        adviceField(form, draft, words),
        headStartFields(form, draft, words),
        stopTimeFields(form, draft, app),
      ),
      folded(words.sheets.help.title, helpFields(form, draft, words)),
    ),
    footer: h(
      "div",
      { class: "row" },
      interrupts && button(own.keepPlaying, () => app.close()),
      button(own.start, start, true),
    ),
  };
}
