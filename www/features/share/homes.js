import { h } from "../../dom.js";
import { item, list } from "../../old-base/controls/list.js";
import { meetPlayers, seatingOf } from "../../platform/people.js";

/** @import { Context, Player, Sheet } from "./context.js" */

/**
 * Makes the live game one between two homes, and offers to send it if it is the other's turn.
 * @param {Context} context
 * @param {Player} home
 */
export async function playFromHome(context, home) {
  context.close();
  const seated = await context.send({ reseat: { ...seatingOf(context.snapshot.live), home } });
  if (!seated) return;
  if (seated.live.needs_sending) context.open("share/letter");
  await meetPlayers(seated.live.id);
}

/**
 * Asks whose device this is.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function homesSheet(context) {
  const words = context.words.homes;
  const { info } = context.snapshot.live.game;
  /** @param {Player} player */
  const side = (player) =>
    item({
      lead: h("i", { class: `disc ${player}` }),
      title: h("bdi", {}, info[player] ?? context.common.player[player]),
      run: () => playFromHome(context, player),
    });
  return { title: words.title, body: h("div", {}, h("p", {}, words.question), list(side("dark"), side("light"))) };
}
