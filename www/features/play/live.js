import { label, narrator } from "../../words/narrator.js";

/** @import { Action, Context, Intent, Side, View } from "../../types.js" */

/**
 * The game itself. The buttons change only while the table waits for an answer or a game has ended.
 * @param {Context} context
 * @returns {View}
 */
export const liveView = (context) => (snapshot) => {
  const { board, live } = snapshot;
  const words = context.common;
  const tell = narrator(context);

  /**
   * @param {keyof typeof words.button} id
   * @param {Intent} intent
   * @returns {Action}
   */
  const sends = (id, intent, primary = false) => ({
    id,
    label: words.button[id],
    primary,
    run: () => context.send(intent),
  });
  const takeBack = { ...sends("takeBack", "take_back"), dimmed: !live.can_take_back };
  const advice = { ...sends("advice", "ask_advice"), dimmed: !live.can_ask_advice };
  const newGame = { id: "newGame", label: words.button.newGame, run: () => context.open("people/agreement") };
  const more = { id: "more", label: words.button.more, run: () => context.open("more/more") };

  /** @type {Side} */
  const usual = {
    spoken: tell.story(),
    message: tell.turn(),
    actions: [takeBack, sends("sketch", "sketch"), advice, newGame, more],
  };

  if (live.pending === "finished") return { ...usual, message: tell.join(tell.turn(), words.thanks) };
  const { consent, flipping, missed, preview } = live.pending ?? {};

  if (consent) {
    return {
      message: words.mayTakeBack(tell.name(consent), label(board.last?.square ?? "")),
      // "No" lies where "Take back" was, so that a double click cannot give the consent.
      actions: [sends("decline", { consent: false }), sends("allow", { consent: true }, true)],
    };
  }
  if (flipping || missed) {
    const message = missed ? words.missed(tell.lines(board.lines)) : words.flipThem(tell.name(board.turn ?? "dark"));
    const finish = missed ? sends("flipForMe", "dismiss") : sends("doneFlipping", "done_flipping", true);
    return { spoken: words.leftToFlip((missed ?? flipping ?? []).length), message, actions: [takeBack, finish, more] };
  }
  if (preview) {
    const shown = board.lines.length > 0 && words.encloses(label(preview), tell.lines(board.lines));
    return { ...usual, spoken: "", message: tell.join(shown, words.tapAgain(label(preview))) };
  }
  if (live.time_is_up) {
    const actions = [sends("stop", "stop"), sends("putAside", "put_aside"), sends("playOn", "play_on", true)];
    return { ...usual, message: tell.join(tell.turn(), words.timeIsUp), actions };
  }
  if (board.outcome) {
    const reopen = board.outcome === "unfinished" ? sends("playOn", "play_on") : takeBack;
    const offers = [sends("rematch", "rematch", true), sends("walk", { walk: null }), sends("finish", "finish")];
    const drawn = board.outcome !== "unfinished" && live.tally?.draws && words.gamesDrawn(live.tally.draws);
    return { ...usual, message: tell.join(tell.turn(), drawn || ""), actions: [reopen, ...offers, more] };
  }
  const firstHint = board.in_opening ? words.fillCenter : !board.last && board.show_legal && words.tapADot;
  return { ...usual, message: tell.join(tell.turn(), firstHint) };
};
