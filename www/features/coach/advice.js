import { Check, Lightbulb, RotateCw } from "lucide";
import { askCoach } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { label, narrator } from "../../words/narrator.js";
import { BARE, describeBoxes, explainMove } from "./explain.js";

/** @import { Action, Context, GameData, Hint, Player, Side, View } from "./context.js" */

/**
 * What to say at a step of advice, and the words on the button to the next step, if there is one.
 * @param {Context} context
 * @param {Hint} hint
 * @param {Player} mover
 * @param {number} step
 * @returns {Omit<Side, "actions"> & { onward?: string }}
 */
function stepOf(context, { quarter, candidates, best, equals, any_will_do }, mover, step) {
  const { advice: words, reasons, proof } = context.words;
  const tell = narrator(context);
  const proven = best.proof && proof[best.proof];
  if (any_will_do) {
    const [heading, message] = equals.length > 0 ? [words.allEqual, words.anyWillDo] : [words.onlyMove, ""];
    const stars = [best.square, ...equals].sort();
    return {
      heading,
      message: tell.join(message || words.itIs(label(best.square)), proven),
      scene: { ...BARE, stars },
    };
  }
  if (step === 1) {
    const { ask, why } = best.reason
      ? reasons[best.reason.kind]
      : { ask: words.whereToLook, why: words.quarter[quarter] };
    return { heading: ask, message: why, scene: { last: [] }, onward: words.showCandidates };
  }
  if (step === 2) {
    const scene = { ...BARE, stars: candidates };
    return {
      heading: words.weighUp(tell.list(candidates)),
      message: words.whichReplies,
      scene,
      onward: words.showBest,
    };
  }
  const { text, scene } = explainMove(context, mover, best);
  const asGood = equals.length > 0 && words.asGood(tell.list(equals.slice(0, 3)));
  return {
    heading: words.best(label(best.square)),
    spoken: describeBoxes(context, scene),
    message: tell.join(text, proven || asGood),
    scene,
  };
}

/**
 * Advice over the live game, a step at a time. The board can be played throughout.
 * @param {Context} context
 * @returns {View}
 */
export default function adviceView(context) {
  const job = new EngineJob(context, () => context.draw());
  let askedAbout = "";
  /** @type {Hint | undefined} */
  let hint;

  /** @param {GameData} game */
  function ask(game) {
    hint = undefined;
    job.start(async (signal) => {
      hint = await askCoach("hint", { game }, signal);
    });
  }

  return ({ live, board }) => {
    const { words, common } = context;
    const mover = /** @type {Player} */ (board.turn);
    const tell = narrator(context);
    const position = JSON.stringify({ ...live.game, info: null });
    if (position !== askedAbout) ask(live.game);
    askedAbout = position;

    /** @type {Action} */
    const close = { id: "thanks", icon: Check, label: words.advice.thanks, run: () => context.send("dismiss") };
    /** It stands in for the Advice button, which so keeps the focus. */
    const more = { id: "advice", icon: Lightbulb, primary: true, run: () => context.send("ask_advice") };
    const eyebrow = words.advice.askedBy(tell.name(mover));

    if (job.state === "failed") {
      const run = () => {
        ask(live.game);
        context.draw();
      };
      return {
        eyebrow,
        message: common.engineFailed,
        actions: [close, { ...more, icon: RotateCw, label: common.retry, run }],
      };
    }
    if (!hint) {
      const waiting = { ...more, label: words.advice.showCandidates, primary: false, dimmed: true, run() {} };
      return { eyebrow, message: words.thinking, actions: [close, waiting] };
    }
    const { onward, ...side } = stepOf(context, hint, mover, live.pending?.advice ?? 1);
    const actions = onward ? [close, { ...more, label: onward }] : [{ ...close, id: "advice", primary: true }];
    if (!board.preview) return { ...side, eyebrow, actions };
    // The preview's lines take the place of the reason's signs.
    const scene = { ...BARE, stars: side.scene?.stars ?? [] };
    return { ...side, eyebrow: words.advice.tapAgain(label(board.preview)), scene, actions };
  };
}
