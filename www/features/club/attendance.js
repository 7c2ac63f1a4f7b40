import { Check, ClipboardList, Plus } from "lucide";
import { h, setAttribute, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { icon } from "../../old-base/controls/icon.js";
import { nameSearch } from "../../old-base/controls/name-search.js";
import { markOf } from "../../old-base/controls/person-mark.js";
import { tile, tiles } from "../../old-base/controls/tiles.js";
import { keyed, redraw } from "./redraw.js";
import { pairButton, seatButton } from "./round.js";
import { byName } from "./wording.js";

/** @import { Context, Person } from "./context.js" */
/** @import { Desk, Tab } from "./hour.js" */

/** More people than this get a search box. */
const FEW = 24;

/**
 * The tab in which people are ticked in and out.
 * @param {Context} context
 * @param {Desk} desk
 * @returns {Tab}
 */
export function createAttendance(context, desk) {
  const words = context.words.came;
  const grid = tiles();
  const count = h("p", { "aria-live": "polite" });
  const search = nameSearch(words.find, draw);

  /** @type {(people: string[], here: boolean) => unknown} */
  const tick = (people, here) => desk.change({ tick: { people, here } });

  /** @param {Person} person */
  function tileOf(person) {
    const run = () => {
      const here = element.getAttribute("aria-pressed") !== "true";
      setAttribute(element, "aria-pressed", String(here));
      tick([person.id], here);
    };
    const element = tile({ lead: markOf(person), label: person.name, run });
    element.append(icon(Check));
    return keyed(person.id, element);
  }

  function draw() {
    const { evening, people } = desk.state();
    const here = new Set(evening.here);
    const order = byName(context, people);
    const listed = [...people.values()].filter(({ id, hidden }) => !hidden || here.has(id));
    search.element.hidden = listed.length <= FEW && search.input.value === "";
    const found = search.matches(listed).sort((one, other) => order(one.id, other.id));
    redraw(grid, found, () => found.map(tileOf));
    for (const each of grid.children) {
      setAttribute(each, "aria-pressed", String(here.has(each.getAttribute("data-key") ?? "")));
    }
    setText(count, here.size > 0 ? words.here(here.size) : listed.length > 0 ? words.tapNames : words.nobodyYet);
  }

  function addSomeone() {
    /** @param {Person} person */
    const done = (person) => {
      search.input.value = "";
      tick([person.id], true);
    };
    context.open("people/name", { typed: search.input.value, done });
  }

  const adding = buttonRow(
    button(words.someoneNew, addSomeone, { icon: Plus }),
    button(context.words.names.title, () => context.open("club/names"), { icon: ClipboardList }),
  );
  return {
    element: h("div", { class: "attendance" }, adding, search.element, count, grid),
    draw,
    buttons() {
      const { rounds, waiting } = desk.state().evening;
      const round = rounds.at(-1);
      if (!round) return [pairButton(context, desk)];
      if (waiting.length >= 2) return [seatButton(context, desk, { primary: true })];
      return [button(words.toRound(round.number), desk.showRound, { primary: true })];
    },
  };
}
