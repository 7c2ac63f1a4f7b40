import { flush } from "../../platform/storage/device.js";

/** @import { Context, Fault, Move } from "./context.js" */

/** @type {Record<string, Fault>} */
const FAULTS = { link_cut_short: "cut_short", link_altered: "altered", link_newer: "newer" };

/**
 * Opens the game in a link. If there is none, gives what is wrong with it.
 * @param {Context} context
 * @param {string} link
 */
export async function tryLink(context, link) {
  const answer = await context.send({ receive: link });
  if (!answer) return context.common.partFailed;
  const fault = FAULTS[answer.notice?.kind ?? ""];
  if (fault) return context.words.fault[fault];
  context.close();
  context.notes.hide("link");
  if (context.snapshot.mode !== "replay") offerNextSteps(context, answer.notice?.kind);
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
  // The game can be played while it is being saved.
  context.board.squares.disable(false);
  await flush();
  return !fault && !context.signal.aborted && context.snapshot.mode !== "replay" && !context.snapshot.save_failed;
}

/**
 * @param {Context} context
 * @param {string} [notice]
 */
function offerNextSteps(context, notice) {
  const { words } = context;
  if (notice === "link_older") {
    context.notes.show("link", words.older, { label: words.openOlder, run: () => context.send("open_older_link") });
  }
  if (notice === "link_took_back") context.notes.show("link", words.takeback.done);
  if (notice === "link_asks_takeback") context.open("share/takeback");
  const { id, home } = context.snapshot.live;
  /** @param {Event} event */
  const offerAnswer = (event) => {
    const now = context.snapshot.live;
    if (now.id !== id || now.terms.computer || now.home) return context.notes.hide("link");
    const { player } = /** @type {CustomEvent<Move>} */ (event).detail;
    const run = async () => (await import("./homes.js")).playFromHome(context, player);
    context.notes.show("link", words.answer, { label: words.letter.title, run });
  };
  context.host.addEventListener("reversi-move", offerAnswer, { once: true, signal: context.signal });
  // The game does not wait for this. If it fails, the next link brings the people.
  if (home) import("../../platform/people.js").then(({ meetPlayers }) => meetPlayers(id)).catch(console.warn);
}
