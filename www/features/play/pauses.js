import { Archive, CalendarDays, Check, MessagesSquare, Play, Repeat, Send, Square, X } from "lucide";
import { opponentFace } from "../../shell/controls/opponent-face.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { label, narrator } from "../../words/narrator.js";
import { followGameEnd } from "./game-end.js";
import { followPiles } from "./piles.js";
import { resultCard } from "./result.js";

/** @import { Action, ByPlayer, Content, Context, Intent, Player, Side, GameEnd } from "../../types.js" */
/** @import { Buttons } from "./live.js" */

/**
 * The lines that a move encloses, in words.
 * @param {Context} context
 */
function sayLines({ t, snapshot }) {
  const lines = snapshot.board.lines.map(({ direction, to }) => {
    const end = label(to);
    return t("play-line", {
      direction: t(`play-direction-${direction}`, { column: end.charAt(0), row: end.charAt(1) }),
      end,
    });
  });
  return lines.join(t("play-between-lines"));
}

/**
 * What the live game adds to the first screen: marks on the seats, and all that changes beside the board while the
 * table waits for an answer, or the game has ended.
 * @param {Context} context
 * @returns {Promise<(usual: Buttons, endedAt: number) => Partial<Side>>}
 */
export async function createPauses(context) {
  const { t } = context;
  const pilesNow = followPiles(context);
  const gameEnd = await followGameEnd(context);

  /** @param {Player} player */
  function markFor(player) {
    const { live, seated } = context.snapshot;
    if (live.terms.computer?.side === player) return opponentFace(live.terms.computer.level);
    return seated[player] && markOf(seated[player]);
  }

  /** @type {(id: string, label: string, icon: Action["icon"], intent: Intent, primary?: boolean) => Action} */
  const sends = (id, label, icon, intent, primary) => ({ id, label, icon, primary, run: () => context.send(intent) });

  /** @type {(usual: Buttons) => Partial<Side> | undefined} */
  function question({ takeBack, more }) {
    const { board, live } = context.snapshot;
    const { name } = narrator(context);
    const { consent, flipping, missed, preview } = live.pending ?? {};
    const lines = sayLines(context);
    if (consent) {
      const facts = { name: name(consent), square: label(board.last?.square ?? "") };
      return {
        message: t(live.game.resigned ? "play-may-play-on" : "play-may-take-back", facts),
        // "No" comes first, where "Take back" was, so that a double click cannot give the consent.
        actions: [
          { ...sends("decline", t("play-button-decline"), X, { consent: false }), asks: true },
          sends("allow", t("play-button-allow"), Check, { consent: true }, true),
        ],
      };
    }
    if (flipping || missed) {
      const finish = missed
        ? sends("flipForMe", t("play-button-flip-for-me"), Repeat, "dismiss")
        : sends("doneFlipping", t("play-button-done-flipping"), Check, "done_flipping", true);
      return {
        spoken: t("play-left-to-flip", { count: (missed ?? flipping ?? []).length }),
        message: missed ? t("play-missed", { lines }) : t("play-flip-them", { name: name(board.turn ?? "dark") }),
        actions: [takeBack, finish, more],
      };
    }
    if (!preview) return;
    const square = label(preview);
    return { message: t.join(lines && t("play-encloses", { square, lines }), t("play-tap-again", { square })) };
  }

  /** @returns {Action} */
  function sendButton() {
    const { board, live } = context.snapshot;
    const what = live.home === board.last?.player ? "play-button-send-move" : "play-button-send-game";
    return {
      id: "send",
      icon: Send,
      label: t(live.needs_sending ? what : "play-button-send-again"),
      primary: live.needs_sending,
      run: () => context.open("share/letter"),
    };
  }

  /** @type {(primary?: boolean) => Action} */
  const playOn = (primary) => sends("playOn", t("play-button-play-on"), Play, "play_on", primary);

  /** @type {(usual: Buttons) => Partial<Side> | undefined} */
  function inPlay({ takeBack, sketch, newGame, more }) {
    const { board, live } = context.snapshot;
    const tell = narrator(context);
    const timeIsUp = live.time_is_up && t("play-time-is-up");
    const passing = board.passed && tell.turn();
    if (timeIsUp && live.in_progress) {
      const stop = sends("stop", t("play-button-stop"), Square, "stop");
      const putAside = sends("putAside", t("play-button-put-aside"), Archive, "put_aside");
      return { message: t.join(passing, timeIsUp), actions: [stop, putAside, playOn(true)] };
    }
    if (board.turn && live.home && board.turn !== live.home) {
      const message = t(live.needs_sending ? "play-to-send" : "play-waiting-for", { name: tell.name(board.turn) });
      return { turn: "", message, actions: [takeBack, sketch, sendButton(), newGame, more] };
    }
    const drawn = !live.in_progress && board.last && t("play-even-opening");
    return drawn || timeIsUp ? { message: t.join(drawn, passing, timeIsUp) } : undefined;
  }

  /** @type {(usual: Buttons, endedAt: number, marks: ByPlayer<Content>, end?: GameEnd) => Partial<Side>} */
  function ending({ takeBack, newGame, more }, endedAt, marks, end) {
    const { board, live } = context.snapshot;
    const tell = narrator(context);
    const { tally, club } = end ?? {};
    const toRound = {
      id: "round",
      label: t("play-button-round"),
      icon: CalendarDays,
      primary: true,
      run: () => context.open("club/hour"),
    };
    const rematch = sends("rematch", t("play-button-rematch"), Repeat, "rematch", true);
    const next = live.needs_sending ? sendButton() : club ? toRound : rematch;
    const filed = club && t(club.is_overruled ? "play-overruled" : "play-filed", club);
    const offers = [next, sends("talk", t("button-talk"), MessagesSquare, "review")];
    if (board.outcome === "unfinished") return { actions: [...offers, playOn(), newGame, more] };
    const piles = pilesNow(endedAt);
    return {
      banner: resultCard(context, piles, marks, tally),
      scene: { piles: piles.scene },
      tap: piles.tap,
      spoken: t.join(tell.story(), tell.verdict()),
      message: t.join(tell.earlyEnd(), filed, live.time_is_up && t("play-time-is-up")),
      actions: [...offers, takeBack, newGame, more],
    };
  }

  return (usual, endedAt) => {
    const end = gameEnd(endedAt > 0);
    const marks = { dark: markFor("dark"), light: markFor("light") };
    const asked = question(usual);
    if (asked) return { marks, spoken: "", turn: "", ...asked };
    return { marks, ...(context.snapshot.board.outcome ? ending(usual, endedAt, marks, end) : inPlay(usual)) };
  };
}
