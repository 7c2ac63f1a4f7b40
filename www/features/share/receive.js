import loadCodec, { decode_link } from "../../module/index.js";

/** @import { Context, SavedGame, Words } from "./context.js" */

/**
 * Opens the game in a link, or says what is wrong with it.
 * @param {Context} context
 * @param {string} link
 * @returns {Promise<boolean>} whether its game is now open and saved
 */
export async function receiveLink(context, link) {
  const { notes, words } = context;
  notes.show("link", words.opening);
  await loadCodec();
  const reading = decode_link(link);
  if ("fault" in reading) {
    notes.show("link", words.fault[reading.fault]);
    return false;
  }
  notes.hide("link");
  return openGame(context, /** @type {SavedGame} */ (reading.saved), words);
}

/**
 * @param {Context} context
 * @param {SavedGame} saved
 * @param {Words} words
 */
function openGame(context, saved, words) {
  if (context.signal.aborted) return false;
  context.close();
  if (context.snapshot.mode === "replay") {
    context.send({ walk: saved.game });
    return false;
  }
  context.send({ receive: saved });
  if (context.snapshot.notice?.kind === "link_older") {
    context.notes.show("link", words.older, { label: words.openOlder, run: () => context.send("open_older_link") });
  }
  const { id } = context.snapshot.live.saved;
  const offerAnswer = () => {
    const { saved: now } = context.snapshot.live;
    if (now.id !== id || now.terms.computer) return context.notes.hide("link");
    context.notes.show("link", words.answer, { label: words.share.title, run: () => context.open("share/link") });
  };
  context.host.addEventListener("reversi-move", offerAnswer, { once: true, signal: context.signal });
  return !context.snapshot.save_failed;
}
