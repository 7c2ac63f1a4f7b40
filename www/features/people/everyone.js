import { Plus } from "lucide";
import { h } from "../../dom.js";
import { item, list } from "../../old-base/controls/list.js";
import { nameSearch } from "../../old-base/controls/name-search.js";
import { markOf } from "../../old-base/controls/person-mark.js";
import { listPeople } from "../../platform/people.js";

/** @import { Context, Person, Sheet } from "./context.js" */

const FEW = 8;

/**
 * Everyone on this device, by name.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function everyoneSheet(context) {
  const words = context.words.everyone;
  const rows = list();
  const search = nameSearch(context.words.who.find, draw);
  const { compare } = new Intl.Collator(context.language);
  /** @type {Person[]} */
  let people = [];

  /** @param {Person} person */
  const row = (person) =>
    item({
      lead: markOf(person),
      title: h("bdi", {}, person.name),
      hint: person.hidden && words.hidden,
      run: () => context.open("people/person", person.id),
    });

  function draw() {
    search.element.hidden = people.length <= FEW && search.input.value === "";
    rows.replaceChildren(...search.matches(people).map(row));
  }

  async function load() {
    const latest = (await listPeople({ withHidden: true })).sort((one, other) => compare(one.name, other.name));
    // Rows that stay keep the focus.
    if (people.length > 0 && JSON.stringify(latest) === JSON.stringify(people)) return;
    people = latest;
    draw();
  }

  await load();
  const add = item({ icon: Plus, title: context.words.who.someoneNew, run: () => context.open("people/name", {}) });
  return { title: words.title, tall: true, returned: load, body: h("div", {}, search.element, rows, add) };
}
