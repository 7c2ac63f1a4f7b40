import { h } from "../../dom.js";
import { explainRule, HOUSE_RULES } from "../../words/house-rules.js";
import { sayTime } from "../../words/time.js";
import { whoMayAsk } from "./coach-fields.js";
import { PLAYERS } from "./player-fields.js";
import { presetOf } from "./rule-fields.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * What was agreed for the live game. It cannot be changed until the next one.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function agreedSheet({ words, common, snapshot, language }) {
  const { agreed, agreement, rules: ruleWords } = words;
  const { game, terms, advice_asked: asked } = snapshot.live.saved;
  const { advice, opponent } = words;
  const { rules } = game;
  const preset = presetOf(rules);
  const headStart = rules.head_start;

  /** @param {(typeof PLAYERS)[number]} player */
  const name = (player) =>
    terms.computer?.side === player
      ? opponent.seat(terms.computer.level, common.levels[terms.computer.level - 1] ?? "")
      : game.info[player];
  const { dark, light } = common.player;

  /** @type {[string, string | false | null | undefined][]} */
  const points = [
    [dark, name("dark")],
    [light, name("light")],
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
  const entries = points.flatMap(([term, text]) => (text ? [h("dt", {}, term), h("dd", { dir: "auto" }, text)] : []));
  return { title: agreed.title, body: h("div", {}, h("dl", {}, ...entries), h("p", { class: "hint" }, agreed.holds)) };
}
