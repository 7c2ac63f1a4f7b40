import { h } from "../../dom.js";
import { Form } from "../../old-base/controls/form.js";
import { folded, hint } from "../../old-base/controls/text.js";
import { explainRule, HOUSE_RULES } from "../../old-base/words/house-rules.js";
import { loadShelfModule } from "../../platform/archive.js";
import { readPerson, rememberSeating, seatingOf } from "../../platform/people.js";
import { other } from "../../words/narrator.js";
import { sayTime } from "../../words/time.js";
import { createChair, PLAYERS } from "./chairs.js";
import { helpFields, homeField } from "./player-fields.js";
import { presetOf } from "./rule-fields.js";
import { adviceLimit, calling } from "./summary.js";

/** @import { Context, Person, Player, Seating, Sheet } from "./context.js" */

/**
 * What was agreed for the live game. Who plays, where and with what help can still change.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function agreedSheet(context) {
  const { words, snapshot } = context;
  const seating = seatingOf(snapshot.live);
  const { names, terms } = seating.agreement;
  const [dark, light] = await Promise.all(PLAYERS.map((side) => readPerson(seating.people[side])));
  const sitters = { dark, light };
  await loadShelfModule();
  const parts = h("div");

  async function save() {
    await context.send({ reseat: seating });
    await rememberSeating(seating, { agreement: false });
  }

  /** @param {Player} player */
  function chairFor(player) {
    /** @param {Person} [person] */
    const picked = (person) => {
      sitters[player] = person;
      [seating.people[player], names[player]] = [person?.id ?? null, person?.name ?? ""];
      // A guest who is given a name keeps the help that they chose, unless they have some of their own.
      if (person && (person.help.preview || person.help.flip_myself || !person.help.marks))
        terms.help[player] = person.help;
      chair.show(person ?? "guest");
      draw();
      save();
    };
    const title = words.who.whoPlays[player];
    const pick = () =>
      context.open("people/pick", { title, picked, except: seating.people[other(player)], anyone: true });
    const chair = createChair(context, player, pick);
    const isComputer = terms.computer?.side === player;
    chair.show(sitters[player] ?? (isComputer ? "computer" : "guest"), names[player] || undefined);
    chair.element.disabled = isComputer;
    return chair.element;
  }

  function draw() {
    const form = new Form(save);
    parts.replaceChildren(
      folded(words.help.title, helpFields(context, form, seating)),
      terms.computer ? "" : folded(words.home.title, homeField(context, form, seating)),
      points(context, seating),
    );
  }

  draw();
  const chairs = h("div", { class: "chairs", role: "group", "aria-label": words.who.title }, ...PLAYERS.map(chairFor));
  const isSecondTry = snapshot.live.second_try;
  return {
    title: words.agreed.title,
    body: h("div", {}, chairs, parts, hint(isSecondTry ? words.agreed.secondTry : words.agreed.holds)),
  };
}

/**
 * @param {Context} context
 * @param {Seating} seating
 */
function points(context, seating) {
  const { words, common, language } = context;
  const { agreed, agreement, advice, rules: ruleWords } = words;
  const { game, terms, computer, advice_asked: asked } = context.snapshot.live;
  const { rules } = game;
  const call = calling(context, seating);
  const preset = presetOf(rules);
  const headStart = rules.head_start;

  /** @type {[string, string | false | null | undefined][]} */
  const agreedOn = [
    [
      common.computer,
      computer && agreed.level(Number(computer.level), common.levels[terms.computer?.level ?? 0] ?? ""),
    ],
    [ruleWords.preset.question, preset ? ruleWords.preset.choices[preset].label : agreed.ownRules],
    ...HOUSE_RULES.map(
      (rule) => /** @type {[string, string]} */ ([ruleWords[rule].question, explainRule(ruleWords, rules, rule)]),
    ),
    [agreement.takebacks.question, agreement.takebacks.choices[terms.takebacks].hint],
    [advice.question, adviceLimit(context, seating) || advice.anyone],
    [
      common.button.advice,
      asked.dark + asked.light > 0 && advice.asked(call("dark"), asked.dark, call("light"), asked.light),
    ],
    [agreed.headStart, headStart && agreed.corners(call(headStart.player), headStart.corners)],
    [agreement.keen.even_opening.label, seating.match_terms.even_opening && agreement.keen.even_opening.hint],
    [agreement.keen.resigning.label, seating.match_terms.resigning && agreement.keen.resigning.hint],
    [agreed.stopTime, terms.stop_at === null ? agreed.noStopTime : sayTime(terms.stop_at, language)],
  ];
  const entries = agreedOn.map(
    ([term, text]) => text && h("div", { class: "point" }, h("dt", {}, term), h("dd", {}, text)),
  );
  return h("dl", { class: "list" }, ...entries);
}
