// What a notice board says. The public page and the organizer's preview both draw this.

import { localDay } from "../../platform/day.js";
import { html } from "../../shell/controls/html.js";
import { scrolling } from "../../shell/controls/list.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { card, hint } from "../../shell/controls/text.js";

/** @import { ClubNotice, Content, Context, NoticeTable, NoticeView, Translate } from "../../types.js" */

/** For each kind of table. The name has a column of its own, after the place. */
const COLUMNS = /** @type {const} */ ({
  season: ["evenings", "games", "wins"],
  ranked: ["place", "evenings", "games", "wins"],
  tournament: ["place", "points", "discs"],
});

/**
 * @param {Context} context
 * @param {ClubNotice} notice
 */
function meetingLines({ t, language }, { meeting }) {
  const time = new Date(meeting);
  if (Number.isNaN(time.getTime())) return false;
  const when = time.toLocaleString(language, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  return html`<p class="eyebrow">${t(meeting < localDay() ? "notice-board-met" : "notice-board-meets")}</p><p class="meeting">${when}</p>`;
}

/**
 * @param {Translate} t
 * @param {NoticeTable} table
 */
function tableCard(t, { kind, name, rows, more }) {
  const columns = COLUMNS[kind];
  const nameAt = Number(columns[0] === "place");
  /** @type {(cells: Content[], named: Content) => Content} */
  const withName = (cells, named) => [...cells.slice(0, nameAt), named, ...cells.slice(nameAt)];
  /** @type {(column: string, figure?: number) => Content} */
  const shown = (column, figure = 0) => (column === "points" ? figure / 2 : column === "place" ? figure || "" : figure);
  const headings = columns.map((column) => html`<th scope="col">${t(`notice-board-column.${column}`)}</th>`);
  const body = rows.map(([person, figures]) => {
    const cells = columns.map((column, place) => html`<td>${shown(column, figures[place])}</td>`);
    return html`<tr>${withName(cells, html`<th scope="row"><bdi>${person}</bdi></th>`)}</tr>`;
  });
  const caption = name || t(kind === "tournament" ? "notice-board-tournament" : "notice-board-season");
  const table = html`<table><thead><tr>${withName(headings, html`<th scope="col" class="who">${t("notice-board-column.name")}</th>`)}</tr></thead>
      <tbody>${body}</tbody></table>`;
  return [
    scrolling(caption, html`<h3><bdi>${caption}</bdi></h3>${table}`),
    more > 0 && hint(t("notice-board-more", { count: more })),
  ];
}

/**
 * @param {Context} context
 * @param {NoticeView} view
 * @param {{ watch?: Content, week: Content }} parts those that differ from reader to reader
 */
export function noticeCards(context, { notice, boards }, { watch, week }) {
  const { t } = context;
  const { title, note, table, game } = notice;
  const end = boards.at(-1);
  const gameCard =
    game &&
    end &&
    card(
      {
        picture: smallBoard(context, { cells: end.cells }, { size: 120 }),
        eyebrow: t("notice-board-game"),
        title: t("notice-board-count", { ...game.names, darkCount: end.score.dark, lightCount: end.score.light }),
      },
      watch,
    );
  return html`<div class="notices"><header>${[
    html`<h2 dir="auto">${title || t("notice-board-title")}</h2>`,
    meetingLines(context, notice),
    note && html`<p class="typed" dir="auto">${note}</p>`,
  ]}</header>${[table && tableCard(t, table), gameCard, card({ eyebrow: t("week") }, week)]}</div>`;
}
