import { rememberSeating, seatClubTable, seatingOf } from "../../platform/people.js";

/** @import { ClubTableView, Context } from "./context.js" */

/**
 * Puts a table's game on the board: the one that it has, or a new one.
 * @param {Context} context
 * @param {ClubTableView} table
 * @param {(game: number) => Promise<boolean>} link gives the table its new game
 * @param {() => void} gone says that another tab has removed the table
 */
export async function playOnTablet(context, table, link, gone) {
  if (table.game !== null) {
    if (!(await context.send({ open: table.game }))) return;
  } else {
    const seating = await seatClubTable(table.id, seatingOf(context.snapshot.live));
    if (!seating) return gone();
    const snapshot = await context.send({ sit_down: seating });
    if (!snapshot || !(await link(snapshot.live.id))) return;
    await rememberSeating(seating, { agreement: false });
  }
  context.close();
  context.board.squares.focus();
}
