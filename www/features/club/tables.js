// A round as a list of its tables.
import { h } from "../../dom.js";
import { list } from "../../old-base/controls/list.js";
import { keyed } from "./redraw.js";
import { markFor, nameOf, PLAYERS, sayBye, sayHeadStart, sayResult } from "./wording.js";

/** @import { ClubRound, ClubTableView, Context, Player } from "./context.js" */
/** @import { People } from "./ledger.js" */

/** With `left`, those who have gone home. @typedef {{ day: string, people: People, left?: string[] }} Room */

/** @type {(context: Context, room: Room, table: ClubTableView) => HTMLElement} */
function tableRow(context, { day, people, left = [] }, table) {
  const words = context.words.table;
  const { result } = table;
  const name = (/** @type {Player} */ player) => nameOf(context, people, table.people[player]);
  const side = (/** @type {Player} */ player) =>
    h("span", { class: `side ${player}` }, markFor(people, table.people[player]), h("bdi", {}, name(player)));
  const gone = result ? [] : PLAYERS.filter((player) => left.includes(table.people[player]));
  const notes = [
    ...gone.map((player) => words.hasLeft(name(player))),
    sayHeadStart(context, people, table),
    table.is_rematch && words.rematch,
    table.is_friendly && words.friendly,
  ].filter(Boolean);
  const said = sayResult(context, people, table);
  const score = result?.outcome !== "unfinished" && result?.score;
  const label = [words.pair(table.number, name("dark"), name("light")), ...notes, said];
  const row = h(
    "button",
    {
      type: "button",
      class: "item club-table",
      onclick: () => context.open("club/table", { day, id: table.id }),
    },
    h("span", { class: "number" }, String(table.number)),
    side("dark"),
    h(
      "span",
      { class: "outcome", "data-open": !result && table.game === null },
      score ? `${score.dark} – ${score.light}` : said,
    ),
    side("light"),
    notes.length > 0 && h("small", {}, notes.join(context.common.betweenSentences)),
  );
  // It is heard as one sentence.
  for (const part of row.children) part.setAttribute("aria-hidden", "true");
  row.append(h("span", { class: "unseen" }, label.join(context.common.betweenSentences)));
  return keyed(table.id, row);
}

/**
 * @param {Context} context
 * @param {Room} room
 * @param {ClubRound} round
 */
export function roundList(context, room, round) {
  const { people } = room;
  /** @param {Player} player */
  const color = (player) =>
    h("span", { class: "with-disc" }, h("i", { class: `disc ${player}` }), context.common.player[player]);
  return [
    round.tables.length > 0 && h("div", { class: "colors", "aria-hidden": "true" }, ...PLAYERS.map(color)),
    list(...round.tables.map((table) => tableRow(context, room, table))),
    h(
      "div",
      {},
      ...round.byes.map((bye) =>
        h("p", { class: "with-icon" }, markFor(people, bye[0]), h("bdi", {}, sayBye(context, people, bye))),
      ),
    ),
  ];
}
