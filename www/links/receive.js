import loadCodec, { decode_link } from "../module/index.js";
import { loadWords } from "../words/index.js";

/** @import { App, SavedGame, Words } from "../types.js" */

/**
 * Opens the game in a link, or says what is wrong with it.
 * @param {App} app
 * @param {string} link
 * @returns {Promise<boolean>} whether its game is now open and saved
 */
export async function receiveLink(app, link) {
  const { notes, board } = app.screen;
  // Meanwhile a tap would land on the game from before the link.
  board.squares.disable(true);
  try {
    const { links: words } = await loadWords(app.language);
    notes.show("link", words.opening);
    await loadCodec();
    const reading = decode_link(link);
    if ("fault" in reading) {
      notes.show("link", words.fault[reading.fault]);
      return false;
    }
    notes.hide("link");
    return openGame(app, /** @type {SavedGame} */ (reading.saved), words);
  } finally {
    board.squares.disable(false);
  }
}

/**
 * @param {App} app
 * @param {SavedGame} saved
 * @param {Words["links"]} words
 */
function openGame(app, saved, words) {
  if (app.signal.aborted) return false;
  app.close();
  if (app.snapshot.mode === "replay") {
    app.send({ walk: saved.game });
    return false;
  }
  app.send({ receive: saved });
  if (app.snapshot.notice?.kind === "link_older") {
    app.screen.notes.show("link", words.older, { label: words.openOlder, run: () => app.send("open_older_link") });
  }
  const { id } = app.snapshot.live.saved;
  const offerAnswer = () => {
    const { saved: now } = app.snapshot.live;
    if (now.id !== id || now.terms.computer) return app.screen.notes.hide("link");
    app.screen.notes.show("link", words.answer, { label: words.share.title, run: () => app.open("share") });
  };
  app.host.addEventListener("reversi-move", offerAnswer, { once: true, signal: app.signal });
  return !app.snapshot.save_failed;
}
