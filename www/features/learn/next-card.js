// The one thing that Rust suggests, as a card with one button.
import { button } from "../../shell/controls/button.js";
import { html } from "../../shell/controls/html.js";
import { opponentFace } from "../../shell/controls/opponent-face.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { card, hint } from "../../shell/controls/text.js";
import { levelName } from "../../words/narrator.js";
import { sayPlace, startChapter } from "./course.js";
import { startLesson } from "./lesson.js";

/** @import { ChapterProgress, Content, Context, LearnerHabit, LearnOverview, Translate } from "../../types.js" */

/**
 * @param {Translate} t
 * @param {LearnerHabit} habit
 */
const sayHabit = (t, { idea, count }) =>
  idea === "grabbing" && count ? t("learn-next-grabbed", count) : t("learn-next-habit");

/**
 * @param {Context} context
 * @param {LearnOverview} overview
 * @param {string} person
 * @returns {{ title: string, why: string, label: string, run(): unknown, picture?: Content }}
 */
function suggestion(context, { next, chapters, moments_due: due }, person) {
  const { t, takeOver } = context;
  const picture = "picture" in next && smallBoard(context, { cells: next.picture }, { size: 140 });
  switch (next.kind) {
    case "rules":
      return {
        title: t("learn-home-how-to-play"),
        why: t("learn-home-how-to-play-hint"),
        label: t("learn-next-begin"),
        run: () => startLesson(context, person),
      };
    case "chapter": {
      const progress = /** @type {ChapterProgress} */ (chapters.find(({ chapter }) => chapter === next.chapter));
      const { done, is_test: isTest } = progress;
      return {
        picture,
        title: t(`learn-course-${next.chapter}-title`),
        why: next.habit ? sayHabit(t, next.habit) : sayPlace(t, progress),
        label: t(done > 0 ? "learn-next-go-on" : isTest ? "learn-next-begin" : "learn-next-watch"),
        run: () => startChapter(context, progress, person),
      };
    }
    case "moments":
      return {
        picture,
        title: t("learn-own-games"),
        why: t("learn-home-moments-due", { count: due }),
        label: t("learn-button-retry"),
        run: () => takeOver("learn/puzzle", { request: "moment", person }),
      };
    case "opponent":
      return {
        picture: html`<span class="next-opponent">${opponentFace(next.level)}</span>`,
        title: levelName(t, next.level),
        why: t("learn-next-opponent"),
        label: t("learn-chapter-play"),
        run: () => context.open("coach/levels", { level: next.level, person }),
      };
    case "puzzles":
      return {
        title: t("learn-home-more-puzzles"),
        why: t("learn-home-any-theme-hint"),
        label: t("learn-next-begin"),
        run: () => takeOver("learn/puzzle", { theme: "any", person }),
      };
  }
}

/**
 * @param {Context} context
 * @param {LearnOverview} overview
 * @param {string} person
 */
export function nextCard(context, overview, person) {
  const { picture, title, why, label, run } = suggestion(context, overview, person);
  return card({ picture, eyebrow: context.t("learn-next"), title }, hint(why), button({ label, primary: true, run }));
}
