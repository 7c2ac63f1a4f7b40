import { each } from "../../shell/controls/html.js";
import { hint, news } from "../../shell/controls/text.js";
import { tile, tiles } from "../../shell/controls/tiles.js";
import { openDesk } from "./desk.js";
import { PLAYERS } from "./wording.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * Chooses people for a further table, or two who swap seats.
 * @param {Context} context
 * @param {"add" | "swap"} kind
 * @returns {Promise<() => Sheet>}
 */
export async function seatsSheet(context, kind) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_evening());
  /** @type {string[]} */
  let chosen = [];

  /** @param {string} id */
  function placeOf(id) {
    const { waiting, rounds } = desk.view;
    if (waiting.includes(id)) return t("club-no-table");
    const isTheirs = (/** @type {Record<string, string>} */ people) => PLAYERS.some((player) => people[player] === id);
    const table = rounds.at(-1)?.tables.find(({ result, forfeit, people }) => !result && !forfeit && isTheirs(people));
    return table ? t("club-table", { table: table.number }) : t("club-has-finished");
  }

  /** @param {string} id */
  function choose(id) {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    if (kind === "swap") chosen = chosen.slice(-2);
  }

  async function confirm() {
    const [one, other] = chosen;
    if (one === undefined || other === undefined) desk.news = t(`club-${kind}.how`);
    else await desk.finish(kind === "swap" ? { swap: [one, other] } : { seat: chosen });
  }

  /** @param {string} id */
  const tileOf = (id) =>
    tile({
      lead: desk.mark(id),
      label: desk.name(id),
      hint: placeOf(id),
      chosen: chosen.includes(id),
      run: () => choose(id),
    });

  return () => {
    const offered = kind === "swap" ? desk.view.movable : [...desk.view.free].sort(desk.byName);
    return {
      title: t(`club-${kind}`),
      body: [hint(t(`club-${kind}.how`)), tiles(each(offered, (id) => id, tileOf))],
      footer: news(desk.news),
      main: { label: t(`club-${kind}.confirm`), run: confirm },
    };
  };
}
