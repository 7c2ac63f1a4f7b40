import { h } from "../../dom.js";
import { gameRows } from "./rows.js";

/** @import { Context, Person, Sheet } from "./context.js" */

/**
 * One person's games.
 * @param {Context} context
 * @param {Person} person
 * @returns {Promise<Sheet>}
 */
export default async function ownGamesSheet(context, { id, name }) {
  const words = context.words.shelf;
  const rows = gameRows(context, { person: id });
  const none = h("p", {}, words.noneYet(name));
  async function load() {
    none.hidden = (await rows.load()) !== 0;
  }
  await load();
  return { title: words.ownGames, tall: true, returned: load, body: h("div", {}, none, rows.element) };
}
