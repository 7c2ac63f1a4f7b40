import { flush } from "../../platform/storage/device.js";

/** @import { Context } from "./context.js" */

const FAULTS = /** @type {const} */ ({ link_cut_short: "cut_short", link_altered: "altered", link_newer: "newer" });

/**
 * Opens the game in a link. If there is none, gives what is wrong with it.
 * @param {Context} context
 * @param {string} link
 */
export async function tryLink(context, link) {
  const notice = (await context.send({ receive: link }))?.notice?.kind;
  const fault = Object.entries(FAULTS).find(([kind]) => kind === notice)?.[1];
  if (fault) return context.words.fault[fault];
  context.close();
  context.notes.hide("link");
  if (context.snapshot.mode !== "replay") offerNextSteps(context, notice === "link_older");
}

/**
 * The same for a link that was tapped, where a note says what is wrong.
 * @param {Context} context
 * @param {string} link
 * @returns {Promise<boolean>} whether its game is now open and saved
 */
export async function receiveLink(context, link) {
  const fault = await tryLink(context, link);
  if (fault) context.notes.show("link", fault);
  await flush();
  return !fault && !context.signal.aborted && context.snapshot.mode !== "replay" && !context.snapshot.save_failed;
}

/**
 * @param {Context} context
 * @param {boolean} isOlder
 */
function offerNextSteps(context, isOlder) {
  const { words } = context;
  if (isOlder) {
    context.notes.show("link", words.older, { label: words.openOlder, run: () => context.send("open_older_link") });
  }
  const { id } = context.snapshot.live;
  const offerAnswer = () => {
    const now = context.snapshot.live;
    if (now.id !== id || now.terms.computer) return context.notes.hide("link");
    context.notes.show("link", words.answer, { label: words.share.title, run: () => context.open("share/link") });
  };
  context.host.addEventListener("reversi-move", offerAnswer, { once: true, signal: context.signal });
}
