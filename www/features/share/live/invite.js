import { chosenRelay } from "../../../platform/relay-address.js";
import { other } from "../../../words/narrator.js";
import { addressOf } from "../address.js";

/** @import { Context, Player } from "../../../types.js" */

const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const KEY_LENGTH = 32;

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(KEY_LENGTH)), (lot) => LETTERS[lot % LETTERS.length]).join("");

/**
 * Gives the live game between two homes a room, unless it has one or no relay has been named.
 * @param {Context} context
 */
export async function openRoom(context) {
  const { id, relayed } = context.snapshot.live;
  const relay = relayed ? undefined : await chosenRelay(context);
  const now = context.snapshot.live;
  if (relay && now.id === id && !now.relayed) await context.send({ room: { use: { relay, key: newKey() } } });
}

/**
 * What `element.invite` does.
 * @param {Context} context
 * @param {Player} side the other device's
 */
export async function invite(context, side) {
  if (side !== "dark" && side !== "light") throw new TypeError(`A side is "dark" or "light", not ${side}`);
  const { mode, live } = context.snapshot;
  if (mode === "replay" || mode === "notice" || live.terms.computer)
    throw new Error("Only a game between two people can seat another device");
  await context.send({ set_home: other(side) });
  await openRoom(context);
  return addressOf(context, "make_letter");
}
