import { askCoach } from "../coach/engine.js";
import { Errand } from "../coach/errand.js";
import { describeSigns, explain, explainNudge } from "../coach/explain.js";
import { label, narrator } from "./narrator.js";

/** @import { Explanation } from "../coach/explain.js" */
/** @import { Advice } from "../coach/types.js" */
/** @import { Action, App, GameData, Pending, Player, View } from "../types.js" */

/**
 * Advice over the live game, a step at a time. The board can be played throughout.
 * @param {App} app
 * @returns {View}
 */
export default function adviceView(app) {
  const errand = new Errand(app, () => app.draw());
  let askedAbout = "";
  /** @type {Advice | undefined} */
  let advice;

  /** @param {GameData} game */
  function ask(game) {
    advice = undefined;
    errand.start(async (signal) => {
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
    const words = app.words.coach.advice;
    const tell = narrator(app);
    if (step === 1) return explainNudge(app, mover, nudge);
    if (step === 2 && candidates.length > 1) {
      return { text: words.candidates(tell.list(candidates)), signs: { boxes: candidates } };
    }
    const { text, signs } = explain(app, mover, best);
    return { text: tell.join(words.best(label(best.square)), text), signs };
  }

  return ({ live, board }) => {
    const { coach, table } = app.words;
    const { game } = live.saved;
    const step = /** @type {Pending} */ (live.pending).advice ?? 1;
    const mover = /** @type {Player} */ (board.turn);
    const tell = narrator(app);
    const position = JSON.stringify({ ...game, info: null });
    if (position !== askedAbout) ask(game);
    askedAbout = position;

    /** @type {Action} */
    const close = { id: "thanks", label: coach.advice.thanks, run: () => app.send("dismiss") };
    /** It stands in for the Advice button, which so keeps the focus. @type {(label: string, run: () => unknown) => Action} */
    const onward = (label, run) => ({ id: "advice", label, run, primary: true });

    if (errand.state === "failed") {
      const retry = () => {
        ask(game);
        app.draw();
      };
      return { message: table.engineFailed, actions: [close, onward(table.retry, retry)] };
    }
    const more = onward(step === 1 ? coach.advice.showCandidates : coach.advice.showBest, () => app.send("ask_advice"));
    const lead = coach.advice.askedBy(tell.name(mover));
    if (!advice) {
      const waiting = { ...more, primary: false, dimmed: true, run() {} };
      return { message: tell.join(lead, coach.thinking), actions: [close, waiting] };
    }
    const { text, signs } = explainStep(advice, mover, step);
    return {
      spoken: describeSigns(app, signs),
      message: tell.join(!signs.stars && lead, text),
      scene: signs,
      actions: signs.stars ? [{ ...close, id: "advice", primary: true }] : [close, more],
    };
  };
}
