import { button, buttonRow } from "../../shell/controls/button.js";
import { each, html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { inALine } from "../../words/games.js";
import { describe } from "./wording.js";

/** @import { Content, Context, Listed, Person, Section } from "../../types.js" */

const PICTURE_SIZE = 64;
/** A search has to pass over the games that do not match. */
const SEARCHED_STRETCH = 500;

/**
 * The first `count` games of a section that match, and one more if there is one.
 * @param {Context} context
 * @param {Section} section
 * @param {number} count
 * @param {() => string} search a long search ends as soon as this changes
 */
async function readGames({ hall }, section, count, search) {
  const text = search();
  /** @type {Listed[]} */
  const games = [];
  /** @type {string | null} */
  let after = "";
  while (after !== null && games.length <= count && text === search()) {
    const page = await hall.shelf_page(section, text, after, text ? SEARCHED_STRETCH : count + 1);
    games.push(...page.games);
    after = page.next;
  }
  return games.slice(0, count + 1);
}

/**
 * One part of the shelf, a few games at a time. Each row is one button, which opens its game.
 * @param {Context} context
 * @param {Section} section
 * @param {object} [look]
 * @param {number} [look.page] how many rows come at once
 * @param {() => string} [look.search]
 * @param {(id: number) => unknown} [look.deleted]
 */
export async function gameRows(context, section, { page = 12, search = () => "", deleted } = {}) {
  const { t, open } = context;
  let wanted = page;
  async function read() {
    const count = wanted;
    const [games, people] = await Promise.all([readGames(context, section, count, search), context.hall.people()]);
    return { games: games.slice(0, count), hasMore: games.length > count, people };
  }
  const found = await context.query(read, search);

  function showMore() {
    wanted += page;
    return found.reload();
  }

  /** @type {(game: Listed, people: Person[], saysDay: boolean) => Content} */
  function row(game, people, saysDay) {
    const { players, state, size, day, time } = describe(context, game, people);
    const isOut = game.id === context.snapshot.live.id;
    return item({
      lead: smallBoard(context, { cells: game.summary.board }, { size: PICTURE_SIZE }),
      title: html`<bdi>${players}</bdi>`,
      hint: inALine(isOut && t("shelf-on-the-board"), ...state, size, saysDay && day, time),
      run: () => open("shelf/game", { id: game.id, deleted }),
    });
  }

  return {
    /** How many games it has. A long shelf is not read to its end just to be counted. */
    get count() {
      return found.value.hasMore ? Infinity : found.value.games.length;
    },

    /** @param {string} [heading] without one, each day has its own */
    draw(heading) {
      const { games, hasMore, people } = found.value;
      /** @type {Map<string, Listed[]>} */
      const groups = new Map();
      for (const game of games) {
        const title = heading ?? describe(context, game, people).day;
        groups.set(title, [...(groups.get(title) ?? []), game]);
      }
      /** @param {[string, Listed[]]} group */
      const group = ([title, own]) => [
        title && html`<h3>${title}</h3>`,
        list(
          each(
            own,
            ({ id }) => id,
            (game) => row(game, people, heading !== undefined),
          ),
        ),
      ];
      const more = hasMore && buttonRow(button({ label: t("games-more"), run: showMore }));
      return html`<div class="shelved">${each(groups, ([title]) => title, group)}${more}</div>`;
    },
  };
}
