import { propose, rememberSeating, seatingOf } from "../../platform/people.js";

/** @import { ClubTableView, Context } from "./context.js" */

/**
 * Puts a table's game on the board: the one that it has, or a new one on the pair's usual terms, which starts as the
 * paper boards do.
 * @param {Context} context
 * @param {ClubTableView} table
 * @param {(game: number) => Promise<boolean>} link gives the table its new game
 */
export async function playOnTablet(context, table, link) {
  if (table.game !== null) {
    if (!(await context.send({ open: table.game }))) return;
  } else {
    const chairs = { dark: { person: table.people.dark }, light: { person: table.people.light } };
    const { seating } = await propose(chairs, seatingOf(context.snapshot.live));
    seating.agreement.rules.head_start = table.takes_head_start ? table.head_start : null;
    seating.home = null;
    seating.match_terms.even_opening = false;
    const snapshot = await context.send({ sit_down: seating });
    if (!snapshot || !(await link(snapshot.live.id))) return;
    await rememberSeating(seating, { agreement: false });
  }
  context.close();
  context.board.squares.focus();
}
