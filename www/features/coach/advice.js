import { Check, CornerUpLeft, Lightbulb, Play, RotateCw } from "lucide";
import { askCoach } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { Demonstration } from "../../shell/controls/demonstration.js";
import { label, narrator } from "../../words/narrator.js";
import { BARE, explainMove } from "./explain.js";

/** @import { Context, GameData, Hint, Player, Side, View } from "../../types.js" */

/**
 * A question that names no move, or else where to look.
 * @param {Context} context
 * @param {Hint} hint
 */
function nudge({ t }, { best: { exception, reason, maxim }, quarter }) {
  const where = t(`advice-where.${quarter}`);
  if (exception) return { heading: t("exception-ask"), message: t(`exception-${exception.kind}.hint`) };
  if (!reason) return { heading: t("advice-where"), message: where };
  return { heading: t(`reason-${reason.kind}`), message: maxim ? t(`maxim-${maxim}`) : where };
}

/**
 * What to say at a step of advice, and the words on the button to the next step, if there is one.
 * @param {Context} context
 * @param {Hint} hint
 * @param {Player} mover
 * @param {number} step
 * @returns {Omit<Side, "actions"> & { onward?: string }}
 */
function stepOf(context, hint, mover, step) {
  const { t } = context;
  const { candidates, best, equals } = hint;
  const [square, proven] = [label(best.square), best.proof && t(`proof-${best.proof}`)];
  if (hint.any_will_do) {
    const id = equals.length > 0 ? "advice-all-equal" : "advice-only-move";
    const message = t.join(t(`${id}.text`, { square }), proven);
    return { heading: t(id), message, scene: { ...BARE, stars: [best.square, ...equals].sort() } };
  }
  if (step === 1) return { ...nudge(context, hint), scene: { last: [] }, onward: t("advice-show-candidates") };
  if (step === 2) {
    const id = candidates.length > 1 ? "advice-weigh-up" : "advice-stands-out";
    return {
      heading: t(id, { square, squares: candidates.map(label) }),
      message: t(`${id}.text`),
      scene: { ...BARE, stars: candidates },
      onward: t("advice-show-best"),
    };
  }
  const why = explainMove(context, mover, best);
  const asGood = equals.length > 0 && t("advice-as-good", { squares: equals.slice(0, 3).map(label) });
  return { ...why, heading: t("advice-best", { square }), message: t.join(why.message, proven || asGood) };
}

/**
 * Advice over the live game, a step at a time. The board can be played throughout.
 * @param {Context} context
 * @returns {View}
 */
export function adviceView(context) {
  const { t, send } = context;
  const job = new EngineJob(context, () => context.draw());
  const demonstration = new Demonstration(context);
  let askedAbout = "";
  /** @type {Hint | undefined} */
  let hint;

  /** @param {GameData} game */
  function ask(game) {
    hint = undefined;
    demonstration.stop();
    job.start(async (signal) => {
      hint = await askCoach("hint", { game }, signal);
    });
  }

  return ({ live, board }) => {
    const mover = /** @type {Player} */ (board.turn);
    const position = JSON.stringify({ ...live.game, info: null });
    if (position !== askedAbout) ask(live.game);
    askedAbout = position;

    const thanks = { id: "thanks", icon: Check, label: t("advice-thanks"), run: () => send("dismiss") };
    /** It stands in for the Advice button, which so keeps the focus. */
    const main = { id: "advice", icon: Lightbulb, primary: true, run: () => send("ask_advice") };
    const eyebrow = t("advice-for", { name: narrator(context).name(mover) });

    if (job.state === "failed" || demonstration.failed) {
      const retry = { ...main, icon: RotateCw, label: t("retry"), run: () => ask(live.game) };
      return { eyebrow, message: t("engine-failed"), actions: [thanks, retry] };
    }
    if (!hint) {
      const waiting = { ...main, label: t("advice-show-candidates"), primary: false, disabled: true };
      return { eyebrow, message: t("coach-thinking"), actions: [thanks, waiting] };
    }
    const shown = demonstration.side();
    if (shown) {
      const back = { ...main, icon: CornerUpLeft, label: t("advice-back"), run: () => demonstration.stop() };
      return { ...shown, eyebrow, actions: [back] };
    }

    const { onward, ...side } = stepOf(context, hint, mover, live.pending?.advice ?? 1);
    const { foil, square } = hint.best;
    const show = foil && {
      ...main,
      icon: Play,
      label: t("play-out-show"),
      run: () => demonstration.start(live.game, [foil, square]),
    };
    const next = onward ? { ...main, label: onward } : show;
    const actions = next ? [thanks, next] : [{ ...thanks, id: main.id, primary: true }];
    if (!board.preview) return { ...side, eyebrow, actions };
    // The preview's lines take the place of the reason's signs.
    const scene = { ...BARE, stars: side.scene?.stars ?? [] };
    return { ...side, eyebrow: t("advice-tap-again", { square: label(board.preview) }), scene, actions };
  };
}
