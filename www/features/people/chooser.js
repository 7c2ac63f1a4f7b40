import { Ellipsis, Plus } from "lucide";
import { h, setAttribute } from "../../dom.js";
import { nameSearch } from "../../old-base/controls/name-search.js";
import { markOf } from "../../old-base/controls/person-mark.js";
import { tile, tiles } from "../../old-base/controls/tiles.js";

/** @import { Context, Person } from "./context.js" */

/** With the three that follow them, these fill whole rows of three or four. */
const FIRST_TILES = 9;

/**
 * Tiles for the latest people, and a way to the rest.
 * @param {Context} context
 * @param {Person[]} people
 * @param {(person: Person) => unknown} pick
 * @param {{ canAdd?: boolean, others?: HTMLElement[] }} [more] the tiles after the people's
 */
export function createChooser(context, people, pick, { canAdd, others = [] } = {}) {
  const words = context.words.who;
  const grid = tiles();
  const search = nameSearch(context.words.who.find, draw);
  /** @type {Map<string, HTMLElement>} */
  const made = new Map();
  /** @type {(string | undefined)[]} */
  let chosen = [];
  let showsAll = false;

  /** @param {Person} person */
  function added(person) {
    people = [person, ...people.filter(({ id }) => id !== person.id)];
    search.input.value = "";
    draw();
    pick(person);
  }
  const someoneNew = tile({
    icon: Plus,
    label: words.someoneNew,
    run: () => context.open("people/name", { typed: search.input.value, done: added }),
  });
  const showAll = tile({
    icon: Ellipsis,
    label: words.showAll,
    run() {
      showsAll = true;
      draw();
      /** @type {HTMLElement | undefined} */ (grid.children[FIRST_TILES - 1])?.focus();
    },
  });

  /** @param {Person} person */
  function tileOf(person) {
    const node = made.get(person.id) ?? tile({ lead: markOf(person), label: person.name, run: () => pick(person) });
    made.set(person.id, node);
    return node;
  }

  function draw() {
    const found = search.matches(people);
    const fits = showsAll || found.length <= FIRST_TILES;
    search.element.hidden = people.length <= FIRST_TILES;
    const shown = (fits ? found : found.slice(0, FIRST_TILES - 1)).map(tileOf);
    grid.replaceChildren(...shown, ...(fits ? [] : [showAll]), ...(canAdd ? [someoneNew] : []), ...others);
    choose(chosen);
  }

  /** @param {typeof chosen} ids */
  function choose(ids) {
    chosen = ids;
    for (const [id, node] of made) setAttribute(node, "aria-pressed", ids.length > 0 && String(ids.includes(id)));
  }

  draw();
  return {
    element: h("div", { class: "chooser" }, search.element, grid),
    choose,
    /** After people may have been changed on another sheet. @param {Person[]} latest */
    renew(latest) {
      if (JSON.stringify(latest) === JSON.stringify(people)) return;
      people = latest;
      made.clear();
      draw();
    },
  };
}
