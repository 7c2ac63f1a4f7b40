import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, choicesOf, Form } from "../../old-base/controls/form.js";
import { hint, newsLine } from "../../old-base/controls/text.js";
import { change, readClub } from "./ledger.js";
import { sayRefusal } from "./wording.js";

/** @import { Context, Sheet, TournamentPlan } from "./context.js" */

/**
 * Starts a tournament for those who are here.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function planSheet(context) {
  const words = context.words.plan;
  const { here, tournament_choices: choices } = (await readClub()).evening;
  const news = newsLine();
  /** @type {TournamentPlan} */
  const plan = { name: "", kind: "swiss", rounds: choices.usual_swiss_rounds, tie_break: "discs" };
  const form = new Form(() => setText(news, ""));

  async function start() {
    const refusal = await change({ begin_tournament: plan });
    setText(news, sayRefusal(context, refusal));
    if (!refusal && news.isConnected) context.back();
  }

  const { round_robin_rounds: allPlayAll } = choices;
  const kind = form.choice(
    bind(() => plan, "kind"),
    words.kind,
    [
      ["swiss", words.swiss.label, words.swiss.hint],
      ["round_robin", words.roundRobin, allPlayAll === null ? words.tooManyForIt : words.everyoneOnce(allPlayAll)],
    ],
  );
  const rounds = form.choice(
    bind(() => plan, "rounds"),
    words.rounds,
    Array.from({ length: choices.most_swiss_rounds }, (_, place) => [place + 1, `${place + 1}`]),
  );
  return {
    title: words.title,
    body: h(
      "div",
      {},
      hint(words.entrants(here.length)),
      form.text(
        bind(() => plan, "name"),
        words.name,
        { maxlength: 60 },
      ),
      kind,
      form.when(() => plan.kind === "swiss" && choices.most_swiss_rounds > 0, rounds),
      form.choice(
        bind(() => plan, "tie_break"),
        words.tieBreak,
        choicesOf(words.tieBreaks),
      ),
    ),
    footer: h("div", {}, news, buttonRow(button(words.start, start, { primary: true }))),
  };
}
