import { Shuffle } from "lucide";
import { item, list } from "../../shell/controls/list.js";
import { section } from "../../shell/controls/text.js";

/** @import { Context, Idea, Sheet } from "../../types.js" */

/**
 * Puzzles on any theme, or on one.
 * @param {Context} context
 * @param {{ person: string, ideas: Idea[] }} choice
 * @returns {() => Sheet}
 */
export function themesSheet({ t, takeOver }, { person, ideas }) {
  /** @param {Idea | "any"} theme */
  const shows = (theme) => () => takeOver("learn/puzzle", { theme, person });
  /** @param {Idea} idea */
  const row = (idea) => item({ title: t(`learn-course-${idea}-name`), run: shows(idea) });
  return () => ({
    title: t("learn-home-more-puzzles"),
    body: [
      list(
        item({
          icon: Shuffle,
          title: t("learn-home-any-theme"),
          hint: t("learn-home-any-theme-hint"),
          run: shows("any"),
        }),
      ),
      section(t("learn-home-one-theme"), list(ideas.map(row))),
    ],
  });
}
