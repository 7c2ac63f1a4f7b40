// The computer's seat at the table. Rust says when it is to move, and drops an answer that is late.
import { LEVELS } from "../../levels.js";
import { askCoach, sharedEngine } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";

/** @import { Context } from "./context.js" */

/** So that people see their own move before the answer to it. */
const PAUSE_MS = 700;
/** Long enough to read that one has had to pass. */
const PAUSE_AFTER_PASS_MS = 2500;

/**
 * @param {Context} context
 * @returns {() => void} to call after every snapshot
 */
export function seatComputer(context) {
  const { notes } = context;
  const job = new EngineJob(context, () => {
    const { engineFailed, retry } = context.common;
    if (job.state === "failed") notes.show("opponent", engineFailed, { label: retry, run: think });
    else notes.hide("opponent");
  });
  /** @type {string | null} */
  let turn = null;
  /** The game after which another level is on offer. @type {number | undefined} */
  let offeredAfter;

  /** The turn before which the coach has asked "Try again?". @type {string | null} */
  let questioned = null;

  /**
   * In practice, has the coach look at the person's move, and says whether it has stepped in.
   * @param {AbortSignal} signal
   */
  async function coachStepsIn(signal) {
    const { board, live } = context.snapshot;
    const { practice, computer_turn, computer, game } = live;
    if (!practice || questioned === computer_turn || board.last?.player === computer?.side) return false;
    const moment = await askCoach("second_look", { game }, signal);
    if (!moment) return false;
    // Fetched first, so that the question cannot arrive after the board has changed.
    await Promise.all([context.load(), import("./practice.js")]);
    if (signal.aborted) return true;
    questioned = computer_turn;
    await context.send("helped");
    await context.takeOver("coach/practice", moment);
    return true;
  }

  function think() {
    const { board, live } = context.snapshot;
    const { computer_turn: token, computer, game, id } = live;
    notes.hide("opponent");
    if (!turn || !token || !computer) return job.stop();
    job.start(async (signal) => {
      const pause = new Promise((resolve) => setTimeout(resolve, board.passed ? PAUSE_AFTER_PASS_MS : PAUSE_MS));
      if (await coachStepsIn(signal)) return;
      // With the game's id as the seed, games vary, while a reload or a takeback gets the same answer.
      const square = await (await sharedEngine()).choose(game, { level: Number(computer.level), seed: id, signal });
      await pause;
      if (!signal.aborted) context.send({ computer_plays: [square, token] });
    });
  }

  async function offerLevel() {
    // The offer is only a courtesy, so it is dropped if its sentences cannot be fetched.
    const words = await context.load().then(
      () => context.words.opponent,
      () => {},
    );
    const { tally, next_agreement } = context.snapshot.live;
    const [level, present] = [tally?.suggested_level, next_agreement.terms.computer];
    if (!words || !level || !present) return;
    const terms = { ...next_agreement.terms, computer: { ...present, level } };
    const [to = 0, from = 0] = [level, present.level].map((code) =>
      Number(LEVELS.find((each) => each.code === code)?.level),
    );
    const offer = (to > from ? words.stronger : words.gentler)(context.common.levels[level] ?? "");
    notes.show("level", offer, {
      label: words.play(to),
      run: () => context.send({ new_game: { ...next_agreement, terms } }),
    });
  }

  return () => {
    if (context.signal.aborted) return;
    const { computer_turn, tally, id } = context.snapshot.live;
    if (computer_turn !== questioned) questioned = null;
    const dueTurn = context.takenOver ? null : computer_turn;
    if (dueTurn !== turn) {
      turn = dueTurn;
      think();
    }
    const due = tally?.suggested_level ? id : undefined;
    if (due === offeredAfter) return;
    offeredAfter = due;
    notes.hide("level");
    if (due !== undefined) offerLevel();
  };
}
