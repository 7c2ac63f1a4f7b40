import { Archive, Check, MessagesSquare, Play, Repeat, Send, Square, X } from "lucide";
import { label, narrator } from "../../words/narrator.js";
import { offerFairerStart } from "./fairer.js";
import { createResult } from "./result.js";

/** @import { Action, Context, Intent, Side } from "./context.js" */

/**
 * What changes beside the board while the table waits for an answer, or the game has ended.
 * @param {Context} context
 * @returns {(usual: import("./live.js").Buttons, endedAt: number) => Partial<Side> | undefined}
 */
export function createPauses(context) {
  const result = createResult(context);
  const offerFairer = offerFairerStart(context);
  return ({ takeBack, sketch, newGame, more }, endedAt) => {
    const { board, live } = context.snapshot;
    const { words, common } = context;
    offerFairer(endedAt > 0);
    const tell = narrator(context);
    const labels = { ...common.button, ...words.button };
    /** @type {(id: keyof typeof labels, icon: Action["icon"], intent: Intent, primary?: boolean) => Action} */
    const sends = (id, icon, intent, primary) => ({
      id,
      icon,
      label: labels[id],
      primary,
      run: () => context.send(intent),
    });
    const lines = words.lines(
      board.lines.map(({ direction, to }) => words.line(words.direction[direction](label(to)), label(to))),
    );
    const { consent, flipping, missed, preview } = live.pending ?? {};

    if (consent) {
      return {
        spoken: "",
        message: live.game.resigned
          ? words.mayPlayOn(tell.name(consent))
          : words.mayTakeBack(tell.name(consent), label(board.last?.square ?? "")),
        // "No" comes first, where "Take back" was, so that a double click cannot give the consent.
        actions: [
          { ...sends("decline", X, { consent: false }), asks: true },
          sends("allow", Check, { consent: true }, true),
        ],
      };
    }
    if (flipping || missed) {
      const finish = missed
        ? sends("flipForMe", Repeat, "dismiss")
        : sends("doneFlipping", Check, "done_flipping", true);
      return {
        spoken: words.leftToFlip((missed ?? flipping ?? []).length),
        message: missed ? words.missed(lines) : words.flipThem(tell.name(board.turn ?? "dark")),
        actions: [takeBack, finish, more],
      };
    }
    if (preview) {
      const square = label(preview);
      return { spoken: "", message: tell.join(lines && words.encloses(square, lines), words.tapAgain(square)) };
    }
    if (live.time_is_up && live.in_progress) {
      return {
        message: tell.join(tell.turn(), words.timeIsUp),
        actions: [
          sends("stop", Square, "stop"),
          sends("putAside", Archive, "put_aside"),
          sends("playOn", Play, "play_on", true),
        ],
      };
    }
    const timeIsUp = live.time_is_up && words.timeIsUp;
    /** @type {Action} */
    const send = {
      id: "send",
      icon: Send,
      label: live.needs_sending
        ? live.home === board.last?.player
          ? labels.sendMove
          : labels.sendGame
        : labels.sendAgain,
      primary: live.needs_sending,
      run: () => context.open("share/letter"),
    };
    if (board.turn && live.home && board.turn !== live.home) {
      const message = (live.needs_sending ? words.toSend : words.waitingFor)(tell.name(board.turn));
      return { message, actions: [takeBack, sketch, send, newGame, more] };
    }
    if (!board.outcome) {
      const drawn = !live.in_progress && board.last && words.evenOpening;
      return drawn || timeIsUp ? { message: tell.join(drawn, tell.turn(), timeIsUp) } : undefined;
    }
    const next = live.needs_sending ? send : sends("rematch", Repeat, "rematch", true);
    const offers = [next, sends("talk", MessagesSquare, "review")];
    if (board.outcome === "unfinished")
      return { actions: [...offers, sends("playOn", Play, "play_on"), newGame, more] };
    return {
      banner: result(endedAt),
      spoken: tell.join(tell.story(), tell.verdict()),
      message: tell.join(tell.earlyEnd(), timeIsUp),
      actions: [...offers, takeBack, newGame, more],
    };
  };
}
