import { askCoach } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { label, narrator } from "../../words/narrator.js";
import { describeSigns, explain, explainNudge } from "./explain.js";

/** @import { Explanation } from "./explain.js" */
/** @import { Advice } from "./types.js" */
/** @import { Action, Context, GameData, Player, View } from "./context.js" */

/**
 * Advice over the live game, a step at a time. The board can be played throughout.
 * @param {Context} context
 * @returns {View}
 */
export default function adviceView(context) {
  const job = new EngineJob(context, () => context.draw());
  let askedAbout = "";
  /** @type {Advice | undefined} */
  let advice;

  /** @param {GameData} game */
  function ask(game) {
    advice = undefined;
    job.start(async (signal) => {
      advice = await askCoach("advise", { game }, signal);
    });
  }

  /**
   * @param {Advice} advice
   * @param {Player} mover
   * @param {number} step
   * @returns {Explanation}
   */
  function explainStep({ nudge, candidates, best }, mover, step) {
    const words = context.words.advice;
    const tell = narrator(context);
    if (step === 1) return explainNudge(context, mover, nudge);
    if (step === 2 && candidates.length > 1) {
      return { text: words.candidates(tell.list(candidates)), signs: { boxes: candidates } };
    }
    const { text, signs } = explain(context, mover, best);
    return { text: tell.join(words.best(label(best.square)), text), signs };
  }

  return ({ live, board }) => {
    const { words: coach, common } = context;
    const { game } = live;
    const step = live.pending?.advice ?? 1;
    const mover = /** @type {Player} */ (board.turn);
    const tell = narrator(context);
    const position = JSON.stringify({ ...game, info: null });
    if (position !== askedAbout) ask(game);
    askedAbout = position;

    /** @type {Action} */
    const close = { id: "thanks", label: coach.advice.thanks, run: () => context.send("dismiss") };
    /** It stands in for the Advice button, which so keeps the focus. @type {(label: string, run: () => unknown) => Action} */
    const onward = (label, run) => ({ id: "advice", label, run, primary: true });

    if (job.state === "failed") {
      const retry = () => {
        ask(game);
        context.draw();
      };
      return { message: common.engineFailed, actions: [close, onward(common.retry, retry)] };
    }
    const more = onward(step === 1 ? coach.advice.showCandidates : coach.advice.showBest, () =>
      context.send("ask_advice"),
    );
    const lead = coach.advice.askedBy(tell.name(mover));
    if (!advice) {
      const waiting = { ...more, primary: false, dimmed: true, run() {} };
      return { message: tell.join(lead, coach.thinking), actions: [close, waiting] };
    }
    const { text, signs } = explainStep(advice, mover, step);
    return {
      spoken: describeSigns(context, signs),
      message: tell.join(!signs.stars && lead, text),
      scene: signs,
      actions: signs.stars ? [{ ...close, id: "advice", primary: true }] : [close, more],
    };
  };
}
