// A round as a list of its tables.
import { button } from "../../shell/controls/button.js";
import { each, html } from "../../shell/controls/html.js";
import { list } from "../../shell/controls/list.js";
import { press } from "../../shell/controls/surface.js";
import { PLAYERS, sayBye, sayHeadStart, sayState, stayed } from "./wording.js";

/** @import { Button, ClubChange, ClubRound, ClubTableView, Content, Player, TableChange } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/** @type {(table: ClubTableView, change: TableChange) => ClubChange} */
export const atTable = ({ id, people }, change) => ({ table: { id, dark: people.dark, change } });

/**
 * For a table that someone has left.
 * @type {(desk: Desk, table: ClubTableView, carryOut: (change: ClubChange) => unknown) => Button | undefined}
 */
export function forfeitButton({ t, name }, table, carryOut) {
  const { left, people } = table;
  if (!left) return undefined;
  const winner = stayed(left);
  const label = winner ? t("club-give-win", { name: name(people[winner]) }) : t("club-both-left");
  return { label, run: () => carryOut(atTable(table, { forfeit: left })) };
}

/** @type {(desk: Desk, table: ClubTableView) => string} */
function notesOn(desk, table) {
  const { t } = desk;
  const nameOf = (/** @type {Player} */ player) => ({ name: desk.name(table.people[player]) });
  return t.join(
    table.rivals.length > 0 && t("club-disputed"),
    ...PLAYERS.map((player) => table.left?.[player] && t("club-has-left", nameOf(player))),
    table.size === 6 && t("club-on-small-board"),
    sayHeadStart(desk, table),
    table.is_rematch && t("club-rematch"),
    ...table.color_again.map((player) => t(`club-again-${player}`, nameOf(player))),
    table.is_friendly && t("club-friendly"),
  );
}

/** @type {(desk: Desk, day: string, table: ClubTableView) => Content} */
function tableRow(desk, day, table) {
  const { t, name, mark, context } = desk;
  const { id, number, people, result, forfeit } = table;
  const side = (/** @type {Player} */ player) =>
    html`<span class="side ${player}" aria-hidden="true">${mark(people[player])}<bdi>${name(people[player])}</bdi></span>`;
  const [notes, state] = [notesOn(desk, table), sayState(desk, table)];
  const score = result?.outcome !== "unfinished" && result?.score;
  const needsTap = table.rivals.length > 0 || !(result || forfeit || table.is_on_tablet);
  const heard = t("club-table-pair", { table: number, dark: name(people.dark), light: name(people.light) });
  const giving = forfeitButton(desk, table, desk.change);
  // It is heard as one sentence.
  return html`<button type="button" class="item club-table" @click=${press(() => context.open("club/table", { day, id }))}>
      <span class="number" aria-hidden="true">${number}</span>
      ${side("dark")}
      <span class="outcome" aria-hidden="true" ?data-open=${needsTap}>${score ? `${score.dark} – ${score.light}` : state}</span>
      ${side("light")}
      ${notes && html`<small aria-hidden="true">${notes}</small>`}
      <span class="unseen">${t.join(heard, notes, state)}</span>
    </button>
    ${giving && html`<div class="club-forfeit">${button({ ...giving, kind: "outline" })}</div>`}`;
}

/** @type {(desk: Desk, day: string, round: ClubRound) => Content} */
export function roundList(desk, day, { tables, byes }) {
  const color = (/** @type {Player} */ player) =>
    html`<span class="with-disc"><i class="disc ${player}"></i>${desk.t(`player-${player}`)}</span>`;
  const row = (/** @type {ClubTableView} */ table) => tableRow(desk, day, table);
  return [
    tables.length > 0 && html`<div class="colors" aria-hidden="true">${PLAYERS.map(color)}</div>`,
    list(each(tables, ({ id }) => id, row)),
    byes.map((bye) => html`<p class="with-icon">${desk.mark(bye[0])}<span>${sayBye(desk, bye)}</span></p>`),
  ];
}
