// How a chapter begins: the learner plays the tempting move and watches it lose, and then plays the better one.
import { ArrowRight, SkipForward, Star, X } from "lucide";
import { opening_of } from "../../../generated/learn/learn.js";
import { loadLearn } from "../../puzzles/wasm.js";
import { PlayOut } from "../../shell/controls/play-out.js";
import { label } from "../../words/narrator.js";
import { startBoards } from "./course.js";
import { colors, EXTRA_ROOM, inFigures } from "./telling.js";

/** @import { Chapter, ChapterOpening, Context, Side, View } from "../../types.js" */

/**
 * @param {Context} context
 * @param {{ chapter: Exclude<Chapter, `${string}_test`>, person?: string }} start
 * @returns {Promise<View>}
 */
export async function openingView(context, { chapter, person }) {
  const { t } = context;
  await loadLearn();
  const { tempting, better, consequence } = /** @type {ChapterOpening} */ (opening_of(chapter));
  /** @type {"weaker" | "better"} */
  let which = "weaker";
  /** Once that move has been played. @type {PlayOut | undefined} */
  let playOut;
  let tappedElsewhere = false;
  const wanted = () => consequence[which].square;

  /** @param {string} square */
  function tap(square) {
    if (playOut) return;
    tappedElsewhere = square !== wanted();
    if (tappedElsewhere) return;
    playOut = new PlayOut(context, consequence, which === "weaker" ? ["weaker"] : undefined, [which]);
  }

  function tryTheBetter() {
    playOut?.stop();
    [which, playOut] = ["better", undefined];
  }

  /** @returns {Omit<Side, "actions">} */
  function invitation() {
    const story = t(
      `learn-course-${chapter}-${which === "weaker" ? "lure" : "instead"}`,
      inFigures([better, tempting]),
    );
    return {
      board: consequence.start,
      names: colors(t),
      spoken: t("learn-you-are", { player: t("player-dark") }),
      message: tappedElsewhere ? t("learn-opening-this-one", { square: label(wanted()) }) : story,
      scene: { hands: [wanted()], stars: which === "better" ? [wanted()] : [] },
    };
  }

  return () => {
    const shown = playOut?.side(colors(t)) ?? invitation();
    const isOver = which === "better" && Boolean(playOut);
    return {
      ...shown,
      heading: t(`learn-course-${chapter}-title`),
      message: t.join(shown.message, isOver && playOut?.isAtEnd && t(`learn-course-${chapter}-moral`)),
      actions: [
        playOut &&
          !isOver && { id: "better", label: t("learn-opening-better"), icon: Star, primary: true, run: tryTheBetter },
        {
          id: "onward",
          label: t(isOver ? "learn-opening-start" : "learn-button-skip"),
          icon: isOver ? ArrowRight : SkipForward,
          primary: isOver,
          run: () => startBoards(context, chapter, person),
        },
        { id: "leave", label: t("learn-button-leave"), icon: X, run: context.leave },
      ],
      extraRoom: EXTRA_ROOM,
      tap,
    };
  };
}
