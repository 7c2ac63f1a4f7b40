import { User } from "lucide";
import { hint } from "../../shell/controls/text.js";
import { tile } from "../../shell/controls/tiles.js";
import { createChooser } from "./chooser.js";

/** @import { Context, Person, Sheet } from "../../types.js" */

/**
 * Chooses one person.
 * @param {Context} context
 * @param {object} question
 * @param {string} question.title
 * @param {string} [question.why]
 * @param {string | null} [question.except]
 * @param {boolean} [question.anyone] also offers someone new and a guest, and not those who are hidden
 * @param {(person?: Person) => unknown} question.picked
 * @returns {Promise<() => Sheet>}
 */
export async function pickSheet(context, { title, why, except, anyone, picked }) {
  const { t, back } = context;
  const people = await context.query(() => context.hall.people());
  /** @param {Person} [person] */
  function pick(person) {
    back();
    return (!person || person.id !== except) && picked(person);
  }
  const chooser = createChooser(context, pick);
  return () => {
    const offered = people.value.filter(({ id, hidden }) => id !== except && !(anyone && hidden));
    const others = anyone && tile({ icon: User, label: t("people-who-guest"), run: () => pick() });
    return { title, body: [why && hint(why), chooser(offered, { canAdd: anyone, others })] };
  };
}
