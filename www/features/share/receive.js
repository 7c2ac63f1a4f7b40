// A link arrives. This is in the first download of whoever taps one, so it fetches sentences only when it has one to say.
import { flush } from "../../platform/storage/device.js";
import { narrator, other } from "../../words/narrator.js";
import { questionOn } from "./waiting.js";

/** @import { Context, Fault, Intent, Move, Offer, Snapshot } from "../../types.js" */

/** @type {Record<string, Fault>} */
const FAULTS = { link_cut_short: "cut_short", link_altered: "altered", link_newer: "newer" };
/** A second code follows the game's. Only the hall reads it. */
const MAY_HAVE_ROOM = /(^|game(=|%3D))[\s\da-z]+-\s*\d/i;

/**
 * Says what the other device has done, where the board alone would not explain it.
 * @param {Context} context
 * @param {Snapshot} answer
 */
export async function tellOf(context, { notice, live }) {
  const { t, send } = context;
  const away = () => ({ name: narrator(context).name(other(live.home ?? "dark")) });
  /** @type {(label: () => string, intent: Intent) => Offer} */
  const offer = (label, intent) => ({ label, run: () => send(intent) });
  /** @type {(text: () => string, offered?: Offer) => Promise<unknown>} */
  const note = (text, offered) => context.load().then(() => context.notes.show("link", text, offered), console.warn);

  if (!context.snapshot.live.holds_link) questionOn.get(context.host)?.back();
  switch (notice?.kind) {
    case "link_asks_takeback":
      return context.open("share/takeback");
    case "link_older":
      return note(
        () => t("share-older"),
        live.holds_link ? offer(() => t("share-open-older"), "open_older_link") : undefined,
      );
    case "link_took_back":
      return note(() => t("share-takeback-done"));
    case "link_crossed":
      return note(() => t("share-crossed", away()));
    case "link_moves_for_you":
      return note(
        () => t("share-moves-for-you"),
        offer(() => t("share-use-them"), { answer_link: true }),
      );
    case "rematch_waits":
      return note(
        () => t("share-rematch-waits", away()),
        offer(() => t("share-play-rematch"), "rematch"),
      );
  }
}

/**
 * After the next move, a note about the link is out of date. In a game that was only shown, it offers to send one back.
 * @param {Context} context
 */
function offerAnswer(context) {
  const { t, notes, open } = context;
  const { id } = context.snapshot.live;
  /** @param {Event} event */
  async function moved(event) {
    const now = context.snapshot.live;
    if (now.id !== id || now.terms.computer || now.home) return notes.hide("link");
    const { player } = /** @type {CustomEvent<Move>} */ (event).detail;
    const run = () => context.send({ set_home: player }).then(() => open("share/letter"));
    const show = () => notes.show("link", () => t("share-answer"), { label: () => t("share-letter-title"), run });
    await context.load().then(show, console.warn);
  }
  context.host.addEventListener("reversi-move", moved, { once: true, signal: context.boardSignal });
}

/**
 * Sends the intent that opens a link's game.
 * @param {Context} context
 * @param {Intent} intent
 * @returns {Promise<Fault | "opened" | "not_opened">}
 */
export async function openGame(context, intent) {
  const isInvitation = typeof intent === "object" && "room" in intent;
  if (context.takenOver) context.leave();
  const answer = await context.send(intent);
  const kind = answer?.notice?.kind ?? "";
  if (!answer || FAULTS[kind]) return FAULTS[kind] ?? "not_opened";
  // Closing the question would answer it.
  questionOn.delete(context.host);
  context.close();
  context.notes.hide("link");
  if (kind === "store_failed" || answer.mode === "replay") return "not_opened";
  // An invitation is how people find their game again, long after it began.
  if (!isInvitation || kind !== "link_older") tellOf(context, answer);
  offerAnswer(context);
  return "opened";
}

/**
 * Opens the game in a link, or asks first if it would go through a relay that is new to this device.
 * @param {Context} context
 * @param {string} link
 * @returns {ReturnType<typeof openGame>}
 */
export async function tryLink(context, link) {
  const mayJoin = MAY_HAVE_ROOM.test(link) && context.snapshot.mode !== "replay";
  const read = mayJoin ? await context.hall.read_invitation(link) : { Ok: null };
  if ("Err" in read) return read.Err;
  if (!read.Ok) return openGame(context, { receive: link });
  if (read.Ok.is_joined) return openGame(context, { room: { join: [link, read.Ok.room] } });
  await context.open("share/join", { link, invitation: read.Ok });
  return "not_opened";
}

/**
 * The same for a link that was tapped, where a note says what is wrong.
 * @param {Context} context
 * @param {string} link
 * @returns {Promise<boolean>} whether its game is now open and saved
 */
export async function receiveLink(context, link) {
  const result = await tryLink(context, link);
  // The game can be played while it is being saved.
  context.board.squares.disable(false);
  if (result !== "opened" && result !== "not_opened") {
    await context.load();
    context.notes.show("link", () => context.t(`link-fault-${result}`));
  }
  await flush();
  return result === "opened" && !context.signal.aborted && !context.snapshot.save_failed;
}
