import { BookOpen, GraduationCap, Puzzle, User } from "lucide";
import { GUEST, overviewOf } from "../../platform/learner.js";
import { item, list } from "../../shell/controls/list.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { progressCard } from "../../shell/controls/progress-card.js";
import { nameOf } from "../../words/people.js";
import { nextCard } from "./next-card.js";

/** @import { Context, Person, Sheet } from "../../types.js" */

/**
 * One next step, how far the learner has come, and the rest of Learn.
 * @param {Context} context
 * @param {{ person?: string }} [whose]
 * @returns {Promise<() => Sheet>}
 */
export async function homeSheet(context, whose) {
  const { t, open } = context;
  let chosen = whose?.person;
  const overview = await context.query(
    () => overviewOf(context, chosen),
    () => chosen,
  );

  function learnerRow() {
    const { person } = overview.value;
    /** @param {Person} [someone] */
    function picked(someone) {
      chosen = someone?.id ?? GUEST;
      return overview.reload();
    }
    return item({
      icon: User,
      lead: person ? markOf(person) : undefined,
      title: t("learn-home-learning-as", { name: person ? nameOf(t, person) : t("learn-home-guest") }),
      run: () => open("people/pick", { title: t("learn-home-who-learns"), anyone: true, picked }),
    });
  }

  return () => {
    const { id, has_people: hasPeople, chapters, moments_due: due, puzzles_solved: solved } = overview.value;
    // Someone who has just been chosen counts at once, while their progress is on its way.
    const person = chosen ?? id;
    /** @param {import("./exercise.js").Wish} wish */
    const shows = (wish) => () => context.takeOver("learn/puzzle", { ...wish, person });
    return {
      title: t("learn-home-title"),
      tall: true,
      body: [
        hasPeople && list(learnerRow()),
        nextCard(context, overview.value, person),
        progressCard(t, overview.value),
        list(
          item({ icon: GraduationCap, title: t("learn-home-course"), run: () => open("learn/course", person) }),
          item({
            icon: Puzzle,
            title: t("learn-home-more-puzzles"),
            hint: solved > 0 && t("learn-home-solved", { count: solved }),
            run: () => open("learn/themes", { person, ideas: chapters.flatMap(({ idea }) => idea ?? []) }),
          }),
          item({ icon: BookOpen, title: t("learn-about-title"), run: () => open("learn/about") }),
        ),
      ],
      others: [
        { label: t("learn-today"), run: shows({}) },
        due > 0 && { label: t("learn-home-own-moves", { count: due }), run: shows({ request: "moment" }) },
      ],
    };
  };
}
