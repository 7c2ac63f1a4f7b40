import { boardPicture } from "../../board/picture.js";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { item, list } from "../../old-base/controls/list.js";
import { readPage } from "./games.js";
import { describe, inALine } from "./wording.js";

/** @import { Context, Listed, Section } from "./context.js" */

const PICTURE_SIZE = 64;
/** A search has to pass over the games that do not match. */
const SEARCHED_STRETCH = 500;

/**
 * One part of the shelf, a few games at a time. Each row is one button, which opens its game.
 * @param {Context} context
 * @param {Section} section
 * @param {object} [look]
 * @param {string} [look.heading] without one, each day has its own
 * @param {number} [look.page] how many rows come at once
 * @param {(game: Listed) => unknown} [look.deleted]
 */
export function gameRows(context, section, { heading, page = 12, deleted } = {}) {
  const words = context.words.list;
  const groups = h("div");
  const more = button(words.more, async () => {
    const shown = games.length;
    await show(shown + page);
    groups.querySelectorAll("button")[shown]?.focus();
  });
  /** @type {Listed[]} */
  let games = [];
  /** The latest search: what it has found, and where it goes on. */
  let found = { query: "", games, after: /** @type {string | null} */ ("") };
  /** A row that has not changed keeps its node, and so the focus. @type {Map<string, HTMLElement>} */
  let rows = new Map();

  /**
   * @param {Listed} game
   * @param {import("../../board/palette.js").Palette} palette
   */
  function row(game, palette) {
    const { players, state, day, time } = describe(context, game);
    const isOut = game.id === context.snapshot.live.id;
    return item({
      lead: boardPicture(palette, { cells: game.summary.board }, { size: PICTURE_SIZE }),
      title: h("bdi", {}, players),
      hint: inALine(isOut && context.words.shelf.onTheBoard, ...state, heading && day, time),
      run: () => context.open("shelf/game", { game, deleted }),
    });
  }

  function draw() {
    const keys = games.map((game) => JSON.stringify(game));
    if (keys.join() === [...rows.keys()].join()) return;
    const [earlier, palette] = [rows, context.board.palette()];
    rows = new Map();
    /** @type {HTMLElement[]} */
    const parts = [];
    let title;
    for (const [place, game] of games.entries()) {
      const [key = "", own] = [keys[place], heading ?? describe(context, game).day];
      if (own !== title) parts.push(...(own ? [h("h3", {}, own)] : []), list());
      title = own;
      const node = earlier.get(key) ?? row(game, palette);
      rows.set(key, node);
      parts.at(-1)?.append(node);
    }
    groups.replaceChildren(...parts);
  }

  /** @param {number} count */
  async function show(count) {
    const own = found;
    while (own === found && own.after !== null && own.games.length <= count) {
      const { after } = own;
      const stretch = await readPage(section, own.query, after, own.query ? SEARCHED_STRETCH : page + 1);
      if (own.after !== after) continue;
      own.games.push(...stretch.games);
      own.after = stretch.next;
    }
    if (own !== found) return;
    games = own.games.slice(0, count);
    more.hidden = own.games.length <= count;
    draw();
  }

  more.hidden = true;
  return {
    element: h("div", { class: "shelved" }, groups, buttonRow(more)),
    /** Reads it afresh, as far as it has been shown. Gives how many games it has, if it was read to its end. */
    async load(query = found.query) {
      const count = query === found.query ? Math.max(games.length, page) : page;
      found = { query, games: [], after: "" };
      await show(count);
      return found.after === null ? found.games.length : undefined;
    },
  };
}
