// The computer's seat at the table. Rust says when it is to move, and drops an answer that is late.
import { askCoach, sharedEngine } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { levelName } from "../../words/narrator.js";

/** @import { Context } from "../../types.js" */

/** So that people see their own move before the answer to it. */
const PAUSE_MS = 700;
/** Long enough to read that one has had to pass. */
const PAUSE_AFTER_PASS_MS = 2500;

/**
 * @param {Context} context
 * @returns {() => void} to call after every snapshot
 */
export function seatComputer(context) {
  const { t, notes } = context;
  const job = new EngineJob(context, () => {
    if (job.state === "failed")
      notes.show("opponent", () => t("engine-failed"), { label: () => t("retry"), run: think });
    else notes.hide("opponent");
  });
  /** @type {string | null} */
  let turn = null;
  /** The game that has ended on the board. @type {number | undefined} */
  let ended;

  /**
   * Has the coach look at the person's move, and says whether it has stepped in.
   * @param {AbortSignal} signal
   */
  async function coachStepsIn(signal) {
    const moment = await askCoach("second_look", { game: context.snapshot.live.game }, signal);
    if (!moment) return false;
    // Fetched first, so that the question cannot arrive after the board has changed.
    await context.load();
    if (signal.aborted) return true;
    await context.send("helped");
    await context.takeOver("coach/practice", moment);
    return true;
  }

  function think() {
    const { board, live } = context.snapshot;
    const { computer_turn: token, terms, game, id, second_look } = live;
    notes.hide("opponent");
    if (!turn || !token) return job.stop();
    job.start(async (signal) => {
      const pause = new Promise((resolve) => setTimeout(resolve, board.passed ? PAUSE_AFTER_PASS_MS : PAUSE_MS));
      if (second_look && (await coachStepsIn(signal))) return;
      // With the game's id as the seed, games vary, while a reload or a takeback gets the same answer.
      const square = await (await sharedEngine()).choose(game, {
        level: Number(terms.computer?.level),
        seed: id,
        signal,
      });
      await pause;
      if (!signal.aborted) context.send({ computer_plays: [square, token] });
    });
  }

  /** @param {number} id */
  async function offerLevel(id) {
    const level = (await context.hall.game_end(id))?.suggested_level;
    if (!level) return;
    await context.load();
    const { seating } = context.snapshot.live;
    const present = seating.terms.computer;
    if (ended !== id || !present) return;
    const terms = { ...seating.terms, computer: { ...present, level } };
    const offer = Number(level) > Number(present.level) ? "opponents-stronger" : "opponents-gentler";
    notes.show("level", () => t(offer, { name: levelName(t, level) }), {
      label: () => t("opponents-play", { name: levelName(t, level) }),
      run: () => context.send({ sit_down: { ...seating, terms } }),
    });
  }

  return () => {
    if (context.signal.aborted) return;
    const { live, board, view } = context.snapshot;
    const dueTurn = context.takenOver ? null : live.computer_turn;
    if (dueTurn !== turn) {
      turn = dueTurn;
      think();
    }
    const hasEnded = view.kind === "live" && !context.takenOver && live.terms.computer && board.outcome;
    const now = hasEnded ? live.id : undefined;
    if (now === ended) return;
    ended = now;
    notes.hide("level");
    // The offer is only a courtesy, so it is dropped if it cannot be fetched.
    if (now !== undefined) offerLevel(now).catch(console.warn);
  };
}
