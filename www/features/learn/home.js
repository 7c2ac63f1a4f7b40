import { BookOpen, Check, Circle, Play, Puzzle, RotateCcw, User } from "lucide";
import { localDay } from "../../platform/day.js";
import { puzzle_for } from "../../puzzles/index.js";
import { button } from "../../shell/controls/button.js";
import { item, list } from "../../shell/controls/list.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { card, section } from "../../shell/controls/text.js";
import { nameOf } from "../../words/people.js";
import { GUEST, openLearner } from "./learner.js";
import { startLesson } from "./lesson.js";
import { watchTheClock, weekRow } from "./week.js";

/** @import { ChapterProgress, Context, LearnOverview, Person, PuzzleWeek, Sheet } from "../../types.js" */

/**
 * @param {Context} context
 * @param {string} [chosen]
 */
async function progressOf(context, chosen) {
  const { learner, ...learning } = await openLearner(context, chosen);
  const day = localDay();
  /** @type {[LearnOverview, PuzzleWeek]} */
  const [overview, week] = [learner.overview(), learner.week(day)];
  learner.free();
  return { ...learning, ...overview, week, puzzle: await puzzle_for(day) };
}

/**
 * The day's puzzle, the course and more to practice.
 * @param {Context} context
 * @param {{ person?: string }} [whose]
 * @returns {Promise<() => Sheet>}
 */
export async function homeSheet(context, whose) {
  const { t, open } = context;
  let chosen = whose?.person;
  const progress = await context.query(
    () => progressOf(context, chosen),
    () => [chosen, localDay()],
  );
  watchTheClock(context, context.draw);

  /** @param {import("./exercise.js").Wish} wish */
  const show = (wish) => context.takeOver("learn/puzzle", { ...wish, person: progress.value.id });

  function learnerRow() {
    const { person } = progress.value;
    /** @param {Person} [someone] */
    function picked(someone) {
      chosen = someone?.id ?? GUEST;
      return progress.reload();
    }
    return item({
      icon: User,
      lead: person ? markOf(person) : undefined,
      title: t("learn-home-learning-as", { name: person ? nameOf(t, person) : t("learn-home-guest") }),
      run: () => open("people/pick", { title: t("learn-home-who-learns"), anyone: true, picked }),
    });
  }

  function dailyCard() {
    const { puzzle, week } = progress.value;
    const isSolved = week.solved[week.today];
    const task = t(`learn-goal-${puzzle.goal}`, { player: t(`player-${puzzle.turn}`) });
    return card(
      {
        picture: smallBoard(context, { cells: puzzle.board }, { size: 140 }),
        eyebrow: t("learn-today"),
        title: isSolved ? t("learn-home-solved-today") : task,
      },
      week.solved.includes(true) && weekRow(context, week),
      button({
        label: t(isSolved ? "learn-home-try-another" : "learn-home-try-it"),
        primary: true,
        run: () => show(isSolved ? { theme: "any" } : {}),
      }),
    );
  }

  function practice() {
    const { id, chapters, moments_due: due, moments_waiting: waiting, puzzles_solved: solved } = progress.value;
    const later = waiting > 0 ? t("learn-home-moments-waiting", { count: waiting }) : t("learn-home-no-moments");
    return list(
      item({
        icon: Puzzle,
        title: t("learn-home-more-puzzles"),
        hint: solved.length > 0 ? t("learn-home-solved", { count: solved.length }) : t("learn-home-more-puzzles-hint"),
        run: () => open("learn/themes", { person: id, ideas: chapters.map(({ idea }) => idea) }),
      }),
      item({
        icon: RotateCcw,
        title: t("learn-own-games"),
        hint: due > 0 ? t("learn-home-moments-due", { count: due }) : later,
        run: due > 0 ? () => show({ request: "moment" }) : undefined,
      }),
    );
  }

  /** @param {ChapterProgress} chapter */
  function chapterRow({ idea, done, boards }) {
    const partWay = done > 0 ? t("learn-home-part-way", { done, boards }) : t("learn-home-boards", { count: boards });
    return item({
      icon: done === boards ? Check : done > 0 ? Play : Circle,
      title: t(`learn-course-${idea}-title`),
      hint: done === boards ? t("learn-home-done") : partWay,
      run: () => open("learn/chapter", { theme: idea, person: progress.value.id }),
    });
  }

  function rulesRow() {
    const { id, knows_the_rules: isDone } = progress.value;
    return item({
      icon: isDone ? Check : Circle,
      title: t("learn-home-how-to-play"),
      hint: t(isDone ? "learn-home-done" : "learn-home-how-to-play-hint"),
      run: () => startLesson(context, id),
    });
  }

  return () => ({
    title: t("learn-home-title"),
    tall: true,
    body: [
      progress.value.has_people && list(learnerRow()),
      dailyCard(),
      practice(),
      section(t("learn-home-course"), list(rulesRow(), progress.value.chapters.map(chapterRow))),
      list(item({ icon: BookOpen, title: t("learn-about-title"), run: () => open("learn/about") })),
    ],
  });
}
