import { h, setAttribute, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { hint, newsLine } from "../../old-base/controls/text.js";
import { tile, tiles } from "../../old-base/controls/tiles.js";
import { change, readClub } from "./ledger.js";
import { byName, markFor, nameOf, PLAYERS, sayRefusal } from "./wording.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Chooses people for a further table, or two who swap seats.
 * @param {Context} context
 * @param {"add" | "swap"} kind
 * @returns {Promise<Sheet>}
 */
export default async function seatsSheet(context, kind) {
  const words = context.words.seats;
  const { evening, people } = await readClub();
  const tables = evening.rounds.at(-1)?.tables ?? [];
  const news = newsLine();
  /** @type {string[]} */
  let chosen = [];

  /** @param {string} id */
  function place(id) {
    if (evening.waiting.includes(id)) return words.waiting;
    const table = tables.find(({ result, people: at }) => !result && PLAYERS.some((player) => at[player] === id));
    return table ? context.words.table.numbered(table.number) : words.finished;
  }

  /** @param {string} id */
  function choose(id) {
    chosen = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    if (kind === "swap") chosen = chosen.slice(-2);
    for (const [each, node] of made) setAttribute(node, "aria-pressed", String(chosen.includes(each)));
  }

  async function confirm() {
    const [one, other] = chosen;
    if (one === undefined || other === undefined) return setText(news, words[kind].how);
    const refusal = await change(kind === "swap" ? { swap: [one, other] } : { seat: chosen });
    setText(news, sayRefusal(context, refusal));
    if (!refusal && news.isConnected) context.back();
  }

  /** @param {string} id */
  const tileOf = (id) =>
    tile({
      lead: markFor(people, id),
      label: nameOf(context, people, id),
      hint: place(id),
      chosen: false,
      run: () => choose(id),
    });
  const offered = kind === "swap" ? evening.movable : evening.free.sort(byName(context, people));
  const made = new Map(offered.map((id) => [id, tileOf(id)]));
  return {
    title: words[kind].title,
    body: h("div", {}, hint(words[kind].how), tiles(...made.values())),
    footer: h("div", {}, news, buttonRow(button(words[kind].confirm, confirm, { primary: true }))),
  };
}
