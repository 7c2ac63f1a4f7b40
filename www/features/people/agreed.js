import { h } from "../../dom.js";
import { Form } from "../../shell/controls/form.js";
import { folded, hint } from "../../shell/controls/text.js";
import { explainRule, HOUSE_RULES } from "../../words/house-rules.js";
import { sayTime } from "../../words/time.js";
import { whoMayAsk } from "./coach-fields.js";
import { helpFields, nameFields } from "./player-fields.js";
import { presetOf } from "./rule-fields.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * What was agreed for the live game. Only the names and the help can change before the next one.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function agreedSheet({ words, common, snapshot, language, send }) {
  const { agreed, agreement, rules: ruleWords } = words;
  const { game, terms, advice_asked: asked } = snapshot.live;
  const { advice, opponent } = words;
  const { rules } = game;
  const preset = presetOf(rules);
  const headStart = rules.head_start;

  const { computer } = terms;
  const { dark, light } = common.player;

  /** @type {[string, string | false | null | undefined][]} */
  const points = [
    [
      common.player[computer?.side ?? "light"],
      computer && opponent.seat(Number(snapshot.live.computer?.level), common.levels[computer.level] ?? ""),
    ],
    [ruleWords.preset.question, preset ? ruleWords.preset.choices[preset].label : agreed.ownRules],
    ...HOUSE_RULES.map(
      (rule) => /** @type {[string, string]} */ ([ruleWords[rule].question, explainRule(ruleWords, rules, rule)]),
    ),
    [agreement.takebacks.question, agreement.takebacks.choices[terms.takebacks].hint],
    [advice.question, advice.choices[whoMayAsk(terms)]],
    [common.button.advice, asked.dark + asked.light > 0 && advice.asked(dark, asked.dark, light, asked.light)],
    [agreed.headStart, headStart && agreed.corners(common.player[headStart.player], headStart.corners)],
    [agreed.stopTime, terms.stop_at === null ? agreed.noStopTime : sayTime(terms.stop_at, language)],
  ];
  const entries = points.map(
    ([term, text]) => text && h("div", { class: "point" }, h("dt", {}, term), h("dd", {}, text)),
  );

  const players = structuredClone(snapshot.live.next_agreement);
  const draft = () => players;
  const names = new Form(() => send({ rename: players.names }));
  const help = new Form(() => send({ set_help: players.terms.help }));
  const body = h(
    "div",
    {},
    nameFields(names, draft, words),
    folded(words.help.title, helpFields(help, draft, words)),
    h("dl", { class: "list" }, ...entries),
    hint(agreed.holds),
  );
  return { title: agreed.title, body };
}
