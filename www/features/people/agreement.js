import { h } from "../../dom.js";
import { loadShelfModule, with_colors_swapped } from "../../platform/archive.js";
import { button } from "../../shell/controls/button.js";
import { bind, choicesOf, Form } from "../../shell/controls/form.js";
import { callout, folded } from "../../shell/controls/text.js";
import { adviceField, opponentFields } from "./coach-fields.js";
import { helpFields, nameFields } from "./player-fields.js";
import { headStartFields, houseRuleFields, presetField } from "./rule-fields.js";
import { stopTimeFields } from "./stop-time.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * "New game": everything that two people agree on, filled in from the last game.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function agreementSheet(context) {
  await loadShelfModule();
  const { words, snapshot } = context;
  const own = words.agreement;
  let agreement = structuredClone(snapshot.live.next_agreement);
  const draft = () => agreement;
  const form = new Form();

  const swap = () =>
    form.change(() => {
      agreement = JSON.parse(with_colors_swapped(JSON.stringify(agreement)));
    });
  const start = () => {
    const { computer } = agreement.terms;
    // The hidden field may still hold the name of the neighbor who sat there.
    if (computer) agreement.names[computer.side] = "";
    context.close();
    context.send({ new_game: agreement });
    context.board.squares.focus();
  };
  const takebacks = bind(() => draft().terms, "takebacks");
  const interrupts = snapshot.live.in_progress;

  return {
    title: own.title,
    body: h(
      "div",
      {},
      interrupts && callout(snapshot.save_failed ? own.dropsGame : own.shelvesGame),
      opponentFields(form, draft, context, swap),
      nameFields(form, draft, words),
      form.when(() => !draft().terms.computer, button(own.swap, swap)),
      presetField(form, draft, words),
      folded(own.houseRules, ...houseRuleFields(form, draft, words)),
      folded(
        own.manners,
        form.choice(takebacks, own.takebacks.question, choicesOf(own.takebacks.choices)),
        adviceField(form, draft, words),
        headStartFields(form, draft, context),
        stopTimeFields(form, draft, context),
      ),
      folded(words.help.title, helpFields(form, draft, words)),
    ),
    footer: h(
      "div",
      { class: "row" },
      interrupts && button(own.keepPlaying, () => context.close()),
      button(own.start, start, { primary: true }),
    ),
  };
}
