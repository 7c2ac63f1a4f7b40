import { Plus } from "lucide";
import { textField } from "../../shell/controls/form.js";
import { each, html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { named } from "../../shell/controls/name-search.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { nameOf } from "../../words/people.js";

/** @import { Context, Person, Sheet } from "../../types.js" */

const FEW = 8;

/**
 * Everyone on this device, by name.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function everyoneSheet(context) {
  const { t, open } = context;
  const people = await context.query(() => context.hall.people());
  let text = "";

  /** @param {{ person: Person, name: string }} entry */
  const row = ({ person, name }) =>
    item({
      lead: markOf(person),
      title: html`<bdi>${name}</bdi>`,
      hint: person.hidden && t("people-everyone-hidden"),
      run: () => open("people/person", person.id),
    });

  return () => {
    const { compare } = new Intl.Collator(context.language);
    const all = people.value.map((person) => ({ person, name: nameOf(t, person) }));
    const found = named(all, text).sort((one, other) => compare(one.name, other.name));
    const body = [
      (all.length > FEW || text !== "") &&
        textField({ label: t("people-who-find"), type: "search", value: text, set: (typed) => (text = typed) }),
      list(each(found, ({ person }) => person.id, row)),
      item({ icon: Plus, title: t("people-who-someone-new"), run: () => open("people/name", { typed: text }) }),
    ];
    return { title: t("people-everyone-title"), tall: true, body };
  };
}
