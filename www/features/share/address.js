import { invitation_to } from "../../../generated/hall/hall.js";
import { homeAddress } from "../../platform/address.js";
import { prepareHall } from "../../platform/hall.js";

/** @import { Context, Intent } from "../../types.js" */

/**
 * The live game as a link. One that seats a player also has the game's room, if there is one.
 * @param {Context} context
 * @param {Extract<Intent, "make_letter" | { make_link: unknown }>} intent
 * @param {string} [options] to go before the game, ending in "&"
 */
export async function addressOf(context, intent, options = "") {
  const answer = await context.send(intent);
  if (!answer?.link) return "";
  const room = (intent === "make_letter" || intent.make_link.keeps_home) && answer.live.relayed?.room;
  if (room) await prepareHall();
  return `${homeAddress(context)}#${options}game=${answer.link}${room ? invitation_to(room.relay, room.key) : ""}`;
}
