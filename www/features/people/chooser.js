import { Ellipsis, Plus } from "lucide";
import { textField } from "../../shell/controls/form.js";
import { each, html } from "../../shell/controls/html.js";
import { named } from "../../shell/controls/name-search.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { tile, tiles } from "../../shell/controls/tiles.js";
import { nameOf } from "../../words/people.js";

/** @import { Content, Context, Person } from "../../types.js" */

/** With the three that follow them, these fill whole rows of three or four. */
const FIRST_TILES = 9;

/**
 * Tiles for the latest people, and a way to the rest.
 * @param {Context} context
 * @param {(person: Person) => unknown} pick
 * @returns {(people: Person[], more?: { chosen?: unknown[], canAdd?: boolean, others?: Content }) => Content}
 *   `others` are the tiles after the people's
 */
export function createChooser({ t, open }, pick) {
  let text = "";
  let showsAll = false;

  /** @param {Person} person */
  function done(person) {
    text = "";
    return pick(person);
  }

  return (people, { chosen, canAdd, others } = {}) => {
    const all = people.map((person) => ({ person, name: nameOf(t, person) }));
    const found = named(all, text);
    const fits = showsAll || found.length <= FIRST_TILES;
    /** @param {(typeof all)[number]} entry */
    const tileOf = ({ person, name }) =>
      tile({ lead: markOf(person), label: name, chosen: chosen?.includes(person.id), run: () => pick(person) });
    const search =
      (all.length > FIRST_TILES || text !== "") &&
      textField({ label: t("people-who-find"), type: "search", value: text, set: (typed) => (text = typed) });
    const grid = tiles(
      each(fits ? found : found.slice(0, FIRST_TILES - 1), ({ person }) => person.id, tileOf),
      !fits && tile({ icon: Ellipsis, label: t("people-who-show-all"), run: () => (showsAll = true) }),
      canAdd &&
        tile({ icon: Plus, label: t("people-who-someone-new"), run: () => open("people/name", { typed: text, done }) }),
      others,
    );
    return html`<div class="chooser">${search}${grid}</div>`;
  };
}
