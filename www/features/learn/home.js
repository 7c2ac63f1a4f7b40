import { BookOpen, Check, Circle, Play, Puzzle, RotateCcw } from "lucide";
import { boardPicture } from "../../board/picture.js";
import { h } from "../../dom.js";
import { button } from "../../old-base/controls/button.js";
import { item, list } from "../../old-base/controls/list.js";
import { card, section } from "../../old-base/controls/text.js";
import { localDay } from "../../platform/day.js";
import { puzzle_for } from "../../puzzles/index.js";
import { overviewOf } from "./learner.js";
import { currentPerson, personPicker } from "./person.js";

/** @import { ChapterProgress, Context, Sheet } from "./context.js" */

/**
 * The day's puzzle, the course and more to practice.
 * @param {Context} context
 * @param {{ person?: string }} [whose]
 * @returns {Promise<Sheet>}
 */
export default async function homeSheet(context, whose) {
  const person = whose?.person ?? (await currentPerson(context));
  const [overview, picker, today] = await Promise.all([
    overviewOf(person),
    personPicker(context, person),
    puzzle_for(localDay()),
  ]);
  const { home: words, trainer, course, about } = context.words;
  /** @param {import("./exercise.js").Wish} wish */
  const show = (wish) => context.takeOver("learn/puzzle", { ...wish, person });

  const isSolved = overview.puzzles_solved.includes(today.id);
  const daily = card(
    {
      picture: boardPicture(context.board.palette(), { cells: today.board }, { size: 140 }),
      eyebrow: trainer.today,
      title: isSolved ? words.solvedToday : trainer.goal[today.goal](context.common.player[today.turn]),
    },
    button(isSolved ? words.tryAnother : words.tryIt, () => show(isSolved ? { theme: "any" } : {}), { primary: true }),
  );

  /** @param {ChapterProgress} chapter */
  const chapterRow = ({ idea, done, boards }) =>
    item({
      icon: done === boards ? Check : done > 0 ? Play : Circle,
      title: course[idea].title,
      hint: done === boards ? words.done : done > 0 ? words.partWay(done, boards) : words.boards(boards),
      run: () => context.open("learn/chapter", { theme: idea, person }),
    });
  const rulesRow = item({
    icon: overview.knows_the_rules ? Check : Circle,
    title: words.howToPlay,
    hint: overview.knows_the_rules ? words.done : words.howToPlayHint,
    run: () => {
      context.close();
      context.send("lesson");
    },
  });

  const { moments_due: due, moments_waiting: waiting, puzzles_solved: solved } = overview;
  const practice = list(
    item({
      icon: Puzzle,
      title: words.morePuzzles,
      hint: solved.length > 0 ? words.solved(solved.length) : words.morePuzzlesHint,
      run: () => context.open("learn/themes", { person }),
    }),
    item({
      icon: RotateCcw,
      title: trainer.ownGames,
      hint: due > 0 ? words.momentsDue(due) : waiting > 0 ? words.momentsWaiting(waiting) : words.noMoments,
      run: due > 0 ? () => show({ request: "moment" }) : undefined,
    }),
  );
  return {
    title: words.title,
    tall: true,
    body: h(
      "div",
      {},
      picker,
      daily,
      practice,
      section(words.course, list(rulesRow, ...overview.chapters.map(chapterRow))),
      list(item({ icon: BookOpen, title: about.title, run: () => context.open("learn/about") })),
    ),
  };
}
