import { User } from "lucide";
import { h } from "../../dom.js";
import { hint } from "../../old-base/controls/text.js";
import { tile } from "../../old-base/controls/tiles.js";
import { listPeople } from "../../platform/people.js";
import { createChooser } from "./chooser.js";

/** @import { Context, Person, Sheet } from "./context.js" */

/**
 * Chooses one person.
 * @param {Context} context
 * @param {object} question
 * @param {string} question.title
 * @param {string} [question.why]
 * @param {string | null} question.except
 * @param {boolean} [question.anyone] also offers someone new, and a guest
 * @param {(person?: Person) => unknown} question.picked
 * @returns {Promise<Sheet>}
 */
export default async function pickSheet(context, { title, why, except, anyone, picked }) {
  const people = (await listPeople({ withHidden: !anyone })).filter(({ id }) => id !== except);
  /** @param {Person} [person] */
  const pick = (person) => {
    context.back();
    if (person?.id !== except) picked(person);
  };
  const others = anyone ? [tile({ icon: User, label: context.words.who.guest, run: () => pick() })] : [];
  const chooser = createChooser(context, people, pick, { canAdd: anyone, others });
  return { title, body: h("div", {}, why && hint(why), chooser.element) };
}
