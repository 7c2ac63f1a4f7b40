// The list of chapters, and what follows one.
import { Check, Circle, Play } from "lucide";
import { overviewOf } from "../../platform/learner.js";
import { html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { card, paragraph } from "../../shell/controls/text.js";
import { startLesson } from "./lesson.js";

/** @import { Chapter, ChapterProgress, Context, Sheet } from "../../types.js" */

/**
 * Opens a chapter's boards where the person left off.
 * @param {Context} context
 * @param {Chapter} chapter
 * @param {string} [person]
 */
export const startBoards = ({ takeOver }, chapter, person) =>
  takeOver("learn/puzzle", { request: { chapter: { chapter, board: null } }, person });

/**
 * @param {Context["t"]} t
 * @param {ChapterProgress} progress
 */
export const sayPlace = (t, { done, boards }) =>
  done > 0 ? t("learn-home-part-way", { done, boards }) : t("learn-home-boards", { count: boards });

/**
 * Someone who is part of the way through has seen the opening.
 * @param {Context} context
 * @param {ChapterProgress} progress
 * @param {string} person
 */
export const startChapter = (context, { chapter, is_test: isTest, done, boards }, person) =>
  isTest || (done > 0 && done < boards)
    ? startBoards(context, chapter, person)
    : context.takeOver("learn/chapter", { chapter, person });

/**
 * @param {Context} context
 * @param {string} person
 * @returns {Promise<() => Sheet>}
 */
export async function courseSheet(context, person) {
  const { t } = context;
  const overview = await context.query(() => overviewOf(context, person));

  /** @param {ChapterProgress} progress */
  function chapterRow(progress) {
    const { chapter, done, boards } = progress;
    return item({
      icon: done === boards ? Check : done > 0 ? Play : Circle,
      title: t(`learn-course-${chapter}-title`),
      hint: done === boards ? t("learn-home-done") : sayPlace(t, progress),
      run: () => startChapter(context, progress, person),
    });
  }

  return () => {
    const { knows_the_rules: knowsTheRules, chapters } = overview.value;
    const rules = item({
      icon: knowsTheRules ? Check : Circle,
      title: t("learn-home-how-to-play"),
      hint: t(knowsTheRules ? "learn-home-done" : "learn-home-how-to-play-hint"),
      run: () => startLesson(context, person),
    });
    return { title: t("learn-home-course"), body: list(rules, chapters.map(chapterRow)) };
  };
}

/**
 * The idea in words now that it has been seen, something to try in the next game, and the ways to go on.
 * @param {Context} context
 * @param {{ chapter: Chapter, person: string }} finished
 * @returns {Promise<() => Sheet>}
 */
export async function takeawaySheet(context, { chapter, person }) {
  const { t } = context;
  const { chapters } = await overviewOf(context, person);
  const [{ idea } = { idea: null }, next] = chapters.slice(chapters.findIndex((each) => each.chapter === chapter));
  function playAGame() {
    context.leave();
    context.close();
  }
  return () => {
    const play = { label: t("learn-chapter-play"), run: playAGame };
    const puzzles = () => context.takeOver("learn/puzzle", { theme: idea, person });
    const advice = card({ eyebrow: t("learn-chapter-try-next") }, paragraph(t(`learn-course-${chapter}-try-next`)));
    return {
      title: t(`learn-course-${chapter}-title`),
      body: html`<div class="teaching">${[paragraph(t(`learn-course-${chapter}-teach`)), advice]}</div>`,
      main: next ? { label: t("learn-chapter-next"), run: () => startChapter(context, next, person) } : play,
      others: [idea && { label: t("learn-chapter-puzzles"), run: puzzles }, next && play],
    };
  };
}
