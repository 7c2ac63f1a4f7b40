import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { hint, newsLine } from "../../old-base/controls/text.js";
import { changePerson } from "./roster.js";

/** @import { Context, Person, Sheet } from "./context.js" */

/**
 * Says what forgetting someone does, and does it.
 * @param {Context} context
 * @param {{ person: Person, games: number }} whom
 * @returns {Sheet}
 */
export default function forgetSheet(context, { person, games }) {
  const words = context.words.forget;
  const news = newsLine();
  async function forget() {
    if (await changePerson(person.id, "forget")) setText(news, context.words.name.refused.not_saved);
    else context.open("people/everyone");
  }
  return {
    title: words.title,
    body: h(
      "div",
      {},
      h("p", {}, words.removes(person.name)),
      games > 0 && h("p", {}, words.gamesStay(games)),
      hint(words.instead),
      news,
    ),
    footer: buttonRow(
      button(words.confirm, forget, { kind: "danger" }),
      button(words.keep, context.back, { primary: true }),
    ),
  };
}
