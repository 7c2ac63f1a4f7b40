import { paragraph } from "../../shell/controls/text.js";
import { nameOf } from "../../words/people.js";
import { gameRows } from "./rows.js";

/** @import { Context, Person, Sheet } from "../../types.js" */

/**
 * One person's games.
 * @param {Context} context
 * @param {Person} person
 * @returns {Promise<() => Sheet>}
 */
export async function ownGamesSheet(context, person) {
  const { t } = context;
  const rows = await gameRows(context, { person: person.id });
  return () => ({
    title: t("shelf-own-games"),
    tall: true,
    body: [rows.count === 0 && paragraph(t("shelf-none-yet", { name: nameOf(t, person) })), rows.draw()],
  });
}
