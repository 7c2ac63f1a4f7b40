import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, choicesOf, Form } from "../../old-base/controls/form.js";
import { list } from "../../old-base/controls/list.js";
import { folded } from "../../old-base/controls/text.js";
import { adviceField, helpFields, homeField } from "./player-fields.js";
import { headStartFields, houseRuleFields, presetField } from "./rule-fields.js";
import { stopTimeFields } from "./stop-time.js";
import { calling } from "./summary.js";

/** @import { Context, Seating, Sheet } from "./context.js" */

/**
 * All that two players can agree on before they start.
 * @param {Context} context
 * @param {{ seating: Seating, changed(): void, hasBegun?: boolean }} next `seating` is changed in place. A position
 *   that has begun on paper has its rules already
 * @returns {Sheet}
 */
export default function termsSheet(context, { seating, changed, hasBegun }) {
  const { words } = context;
  const own = words.agreement;
  const draft = () => seating.agreement;
  const form = new Form(changed);
  const takebacks = bind(() => draft().terms, "takebacks");
  /** @param {keyof Seating["match_terms"]} term */
  const keen = (term) =>
    form.toggle(
      bind(() => seating.match_terms, term),
      own.keen[term].label,
      own.keen[term].hint,
    );
  const body = h(
    "div",
    {},
    !hasBegun && presetField(form, draft, words),
    !hasBegun && folded(own.houseRules, ...houseRuleFields(form, draft, words)),
    !hasBegun && headStartFields(form, draft, words, calling(context, seating)),
    stopTimeFields(form, draft, context),
    folded(
      own.manners,
      form.choice(takebacks, own.takebacks.question, choicesOf(own.takebacks.choices)),
      adviceField(context, form, seating),
    ),
    folded(words.help.title, helpFields(context, form, seating)),
    !draft().terms.computer && folded(words.home.title, homeField(context, form, seating)),
    folded(own.keen.title, list(keen("resigning"), !hasBegun && keen("even_opening"))),
  );
  return { title: words.agreed.title, body, footer: buttonRow(button(own.done, context.back, { primary: true })) };
}
