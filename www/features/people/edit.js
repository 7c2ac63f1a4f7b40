import { Merge, Pencil, Trash2 } from "lucide";
import { toggle } from "../../shell/controls/form.js";
import { each } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { folded, paragraph } from "../../shell/controls/text.js";
import { nameOf } from "../../words/people.js";
import { helpSwitches } from "./help.js";
import { colorField, pictureField } from "./marks.js";
import { portrait, separation } from "./person.js";

/** @import { Context, Person, PersonChange, Sheet } from "../../types.js" */

/**
 * A person's name, mark and help, and what can be done with them.
 * @param {Context} context
 * @param {string} id
 * @returns {Promise<() => Sheet>}
 */
export async function editSheet(context, id) {
  const { t, open, back } = context;
  const found = await context.query(() => Promise.all([context.hall.person_page(id), context.hall.people()]));

  /** @param {PersonChange} change */
  async function save(change) {
    await context.hall.change_person(id, change);
    await found.reload();
  }

  /** @param {Person} person */
  function merge(person) {
    /** @param {Person} into */
    async function picked(into) {
      await context.hall.change_person(id, { merge_into: into.id });
      back();
    }
    const why = t("people-person-merge-how", { name: nameOf(t, person) });
    return open("people/pick", { title: t("people-person-merge"), why, except: person.id, picked });
  }

  return () => {
    const [page, people] = found.value;
    const title = t("people-person-edit");
    if (!page) return { title, body: paragraph(t("people-person-gone")) };
    const { person, aliases } = page;
    const set = (/** @type {string | null} */ picture) => save({ picture });
    const body = [
      portrait(t, person),
      item({ icon: Pencil, title: t("people-name-rename"), run: () => open("people/name", { person }) }),
      folded(
        t("people-person-mark"),
        pictureField(t, person, {
          label: t("people-person-picture"),
          set,
          others: people,
          orLetter: person.name !== "",
        }),
        colorField(t, person, (color) => save({ color })),
      ),
      folded(
        t("people-person-help"),
        helpSwitches(t, person, (help) => save({ help })),
      ),
      list(
        people.length > 1 &&
          item({
            icon: Merge,
            title: t("people-person-merge"),
            hint: t("people-person-merge-hint"),
            run: () => merge(person),
          }),
        each(
          aliases,
          (alias) => alias.id,
          (alias) => separation(context, alias),
        ),
        toggle({
          label: t("people-person-hide"),
          hint: t("people-person-hide.hint"),
          value: person.hidden,
          set: (hidden) => save({ hidden }),
        }),
        item({ icon: Trash2, title: t("people-forget-title"), run: () => open("people/forget", page) }),
      ),
    ];
    return { title, tall: true, body };
  };
}
