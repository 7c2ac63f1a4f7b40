// What each of the club's sheets works with. `crates/hall/src/club` decides everything.
import { User } from "lucide";
import { badge } from "../../shell/controls/list.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { nameOf } from "../../words/people.js";
import { sayRefusal } from "./wording.js";

/** @import { ClubChange, Context, Person } from "../../types.js" */

/**
 * Reads a view of the club with its people, and keeps both fresh.
 * @template View
 * @param {Context} context
 * @param {() => Promise<View>} ask
 * @param {() => unknown} [dependsOn]
 */
export async function openDesk(context, ask, dependsOn) {
  const { t } = context;
  const stored = await context.query(async () => {
    const [view, people] = await Promise.all([ask(), context.hall.people()]);
    return { view, people: new Map(people.map((person) => [person.id, person])) };
  }, dependsOn);
  const { compare } = new Intl.Collator(context.language, { numeric: true });

  /** Someone who was forgotten is a guest. @param {string} id */
  function name(id) {
    const person = stored.value.people.get(id);
    return person ? nameOf(t, person) : t("club-guest");
  }

  const desk = {
    t,
    context,
    /** What came of the last press. */
    news: "",
    get view() {
      return stored.value.view;
    },
    /** @returns {Map<string, Person>} */
    get people() {
      return stored.value.people;
    },
    name,
    reload: () => stored.reload(),
    /** @param {string} id */
    mark(id) {
      const person = desk.people.get(id);
      return person ? markOf(person) : badge(User);
    },
    /** @type {(one: string, other: string) => number} */
    byName: (one, other) => compare(name(one), name(other)),
    /**
     * Says whether it was made, once the view shows it.
     * @param {ClubChange} change
     */
    async change(change) {
      desk.news = "";
      const refusal = await context.hall.club_change(change);
      await stored.reload();
      if (refusal) desk.news = sayRefusal(t, refusal);
      return !refusal;
    },
    /** Closes the sheet, unless the change is refused. @param {ClubChange} change */
    async finish(change) {
      const refusal = await context.hall.club_change(change);
      if (refusal) desk.news = sayRefusal(t, refusal);
      else context.back();
    },
  };
  return desk;
}

/**
 * @template [View=unknown]
 * @typedef {Awaited<ReturnType<typeof openDesk<View>>>} Desk
 */
