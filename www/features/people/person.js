import { Check, GraduationCap, Library, Pencil, Split, User } from "lucide";
import { overviewOf } from "../../platform/learner.js";
import { html } from "../../shell/controls/html.js";
import { icon } from "../../shell/controls/icon.js";
import { badge, item, list } from "../../shell/controls/list.js";
import { opponentFace } from "../../shell/controls/opponent-face.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { progressCard } from "../../shell/controls/progress-card.js";
import { callout, paragraph, section } from "../../shell/controls/text.js";
import { inALine } from "../../words/games.js";
import { levelName } from "../../words/narrator.js";
import { nameOf } from "../../words/people.js";

/** @import { Context, Level, Person, Rivalry, Sheet, Translate } from "../../types.js" */

/**
 * @param {Translate} t
 * @param {Person} person
 */
export const portrait = (t, person) =>
  html`<div class="portrait">${markOf(person)}<h3><bdi>${nameOf(t, person)}</bdi></h3></div>`;

/**
 * Undoes a merge.
 * @param {Context} context
 * @param {Person} alias
 */
export const separation = ({ t, hall }, alias) =>
  item({
    icon: Split,
    title: t("people-person-separate", { name: nameOf(t, alias) }),
    hint: t("people-person-was-merged"),
    end: false,
    run: () => hall.change_person(alias.id, "separate"),
  });

/**
 * @param {Translate} t
 * @param {Rivalry} rival
 */
function rivalry(t, { person, level, size, wins, losses, draws }) {
  const name = person ? nameOf(t, person) : level ? levelName(t, level) : t("people-person-guests");
  const results = t(draws > 0 ? "people-person-results-with-draws" : "people-person-results", { wins, losses, draws });
  return item({
    lead: person ? markOf(person) : level ? html`<span class="badge">${opponentFace(level)}</span>` : badge(User),
    title: html`<bdi>${name}</bdi>`,
    hint: inALine(results, size === 6 && t("game-small-board")),
  });
}

/**
 * One person: their games and how they are getting on.
 * @param {Context} context
 * @param {string} id
 * @returns {Promise<() => Sheet>}
 */
export async function personSheet(context, id) {
  const { t, open } = context;
  const [page, overview] = await Promise.all([
    context.query(() => context.hall.person_page(id)),
    context.query(() => overviewOf(context, id)),
  ]);

  /** @type {(heading: string, levels: Level[]) => unknown} */
  const beaten = (heading, levels) =>
    levels.length > 0 &&
    section(
      heading,
      html`<ul class="beaten">${levels.map((level) => html`<li>${icon(Check)}${levelName(t, level)}</li>`)}</ul>`,
    );

  return () => {
    const title = t("people-person-title");
    if (!page.value) return { title, body: paragraph(t("people-person-gone")) };
    const { person, aliases, games, against_themselves: count, record } = page.value;
    const body = [
      portrait(t, person),
      count > 0 && [
        callout(t("people-person-against-themselves", { count }), { warning: true }),
        list(aliases.map((alias) => separation(context, alias))),
      ],
      list(
        item({
          icon: Library,
          title: t("people-person-games"),
          hint: t("people-person-count", { count: games }),
          run: () => open("shelf/own", person),
        }),
        item({
          icon: GraduationCap,
          title: t("people-person-progress"),
          hint: t("people-person-progress.hint"),
          run: () => open("learn/home", { person: person.id }),
        }),
      ),
      progressCard(t, overview.value),
      record.length > 0 && section(t("people-person-record"), list(record.map((rival) => rivalry(t, rival)))),
      beaten(t("people-person-beaten"), page.value.levels_beaten),
      beaten(t("people-person-beaten-small"), page.value.small_levels_beaten),
    ];
    const edit = { label: t("people-person-edit"), icon: Pencil, run: () => open("people/edit", person.id) };
    return { title, tall: true, body, others: [edit] };
  };
}
