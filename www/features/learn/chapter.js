import { example } from "../../../generated/learn/learn.js";
import { loadLearn } from "../../puzzles/wasm.js";
import { html } from "../../shell/controls/html.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { card, paragraph } from "../../shell/controls/text.js";
import { label } from "../../words/narrator.js";

/** @import { Puzzle } from "../../puzzles/types.js" */
/** @import { Context, Idea, Sheet } from "../../types.js" */

/**
 * What a chapter teaches, with a worked example, before its boards.
 * @param {Context} context
 * @param {{ theme: Idea, person?: string }} chapter
 * @returns {Promise<() => Sheet>}
 */
export async function chapterSheet(context, { theme, person }) {
  const { t } = context;
  await loadLearn();
  /** @type {Puzzle} */
  const { board, solution } = example(theme);
  const answer = solution[0] ?? "";
  const start = () => context.takeOver("learn/puzzle", { request: { chapter: { idea: theme, board: null } }, person });
  return () => {
    const head = {
      picture: smallBoard(context, { cells: board, stars: [answer] }, { size: 260 }),
      eyebrow: t("learn-chapter-example"),
      title: t("learn-chapter-dark-plays", { square: label(answer) }),
    };
    const teaching = [
      paragraph(t(`learn-course-${theme}-teach`)),
      card(head, paragraph(t(`learn-course-${theme}-why`))),
    ];
    return {
      title: t(`learn-course-${theme}-title`),
      body: html`<div class="teaching">${teaching}</div>`,
      main: { label: t("learn-chapter-start"), run: start },
    };
  };
}

/**
 * Something to try in the next game, and the ways to go on.
 * @param {Context} context
 * @param {{ theme: Idea, next: Idea | null, person: string }} chapter
 * @returns {() => Sheet}
 */
export function takeawaySheet(context, { theme, next, person }) {
  const { t } = context;
  function playAGame() {
    context.leave();
    context.close();
  }
  return () => {
    const play = { label: t("learn-chapter-play"), run: playAGame };
    const puzzles = {
      label: t("learn-chapter-puzzles"),
      run: () => context.takeOver("learn/puzzle", { theme, person }),
    };
    const advice = card({ eyebrow: t("learn-chapter-try-next") }, paragraph(t(`learn-course-${theme}-try-next`)));
    return {
      title: t(`learn-course-${theme}-title`),
      body: html`<div class="teaching">${advice}</div>`,
      main: next
        ? { label: t("learn-chapter-next"), run: () => context.open("learn/chapter", { theme: next, person }) }
        : play,
      others: [puzzles, next && play],
    };
  };
}
