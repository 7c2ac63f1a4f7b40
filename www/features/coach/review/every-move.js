// Stepping through a game and its side lines, with or without the numbers.
import { ChevronLeft, ChevronRight, CornerUpLeft, RotateCw } from "lucide";
import { html } from "../../../shell/controls/html.js";
import { narrator, other } from "../../../words/narrator.js";
import { numbersSwitch } from "../numbers/numbers.js";
import { listenToArrows } from "./keys.js";
import { moveList } from "./move-list.js";

/** @import { Action, Content, Context, Side, Standing, StudyView } from "../../../types.js" */
/** @import { Numbers } from "../numbers/numbers.js" */
/** @import { Reviewer } from "./reviewer.js" */

/** In em. The board gives this up for the whole review, so that it stays still. */
export const ROOM = { extraRoom: 9, extraWidth: 7 };

/**
 * @param {Context} context
 * @param {Standing} standing
 */
function sayStanding(context, { ahead, discs_mislead }) {
  const { t } = context;
  const { name } = narrator(context);
  if (!ahead) return t("review-even");
  return t(discs_mislead ? "review-despite-discs" : "review-stands-better", {
    name: name(ahead),
    other: name(other(ahead)),
  });
}

/**
 * @param {Context} context
 * @param {Reviewer} reviewer
 * @param {Numbers} numbers
 * @param {() => boolean} isShown
 */
export function everyMove(context, reviewer, numbers, isShown) {
  const { t } = context;
  /** As it was last drawn. @type {StudyView} */
  let study;

  /** @param {import("./keys.js").Step} step */
  function take(step) {
    if (step === "best") return numbers.tryBestLine();
    const { shown, line, at } = study;
    const [count, last] = [shown.moves.length / 2, line.length / 2];
    const to = { back: count - 1, next: count + 1, start: 0, end: last, toGame: at }[step];
    return to !== count && to >= 0 && to <= last && context.send({ jump: [line, to] });
  }
  listenToArrows(context, () => isShown() && !context.takenOver, take);

  function retry() {
    numbers.retry();
    reviewer.retry();
  }

  /** @returns {Omit<Side, "actions">} */
  function plainCard() {
    const { at } = study;
    const tell = narrator(context);
    const standing = !context.snapshot.board.outcome && reviewer.review?.standings[at];
    const message = at === 0 ? t("review-start") : standing ? sayStanding(context, standing) : tell.turn();
    return { spoken: at > 0 ? tell.story() : "", message };
  }

  /**
   * @param {StudyView} latest
   * @param {object} parts
   * @param {Action | false} parts.own the view's button, which a side line puts the way back in place of
   * @param {Action | false} [parts.coach]
   * @param {Content} [parts.graph]
   * @param {Content} [parts.tool] stands beside the switch while that is off
   * @returns {Side}
   */
  return (latest, { own, coach, graph, tool }) => {
    study = latest;
    const { game, shown, line, at, opening } = study;
    const isAside = shown.moves.length / 2 > at;
    const failed = numbers.failed || reviewer.failed;
    const card = numbers.isOn ? numbers.card() : plainCard();
    const place = isAside
      ? t("numbers-side-line", { move: at + 1 })
      : t("review-place", { at, moves: game.moves.length / 2 });
    const openingId = /** @type {const} */ (`opening-${numbers.isOn && opening}`);
    /** @type {(id: "back" | "next", icon: Action["icon"], disabled: boolean) => Action} */
    const step = (id, icon, disabled) => ({
      id,
      icon,
      label: t(`review-${id}`),
      disabled,
      repeats: true,
      run: () => take(id),
    });
    return {
      ...card,
      eyebrow: [place, t.has(openingId) && t(openingId)].filter(Boolean).join(" · "),
      message: failed ? t("engine-failed") : card.message,
      extra: html`<div class="study">${[
        numbers.isOn && numbers.bestLine(),
        moveList(context, study, (ply) => numbers.costOf(ply)),
        !numbers.isOn && graph,
        html`<div class="study-tools">${numbers.isOn ? numbers.lossesButton() : tool}${numbersSwitch(context, numbers.isOn)}</div>`,
      ]}</div>`,
      actions: [
        step("back", ChevronLeft, shown.moves === ""),
        step("next", ChevronRight, shown.moves === line),
        failed ? { id: "coach", icon: RotateCw, label: t("retry"), primary: true, run: retry } : coach,
        isAside ? { id: "own", icon: CornerUpLeft, label: t("numbers-to-game"), run: () => take("toGame") } : own,
      ],
    };
  };
}
