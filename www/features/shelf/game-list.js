// The list of imported games, and what the shelf shares with it.

import { h } from "../../dom.js";
import { button } from "../../old-base/controls/button.js";
import { dateText, inALine, presetOf, standing } from "./wording.js";

/** @import { Player, Summary } from "../../module/index.js" */
/** @import { Context } from "./context.js" */

const PAGE = 20;
let rows = 0;

/**
 * One game: both players with their counts, how it stands, and what can be done with it.
 * @param {Context} context
 * @param {Summary} summary
 * @param {Player | undefined} resigned
 * @param {(HTMLElement | false)[]} buttons
 */
export function gameRow(context, summary, resigned, buttons) {
  const { info, rules, score } = summary;
  const words = context.words.list;
  /** @param {Player} player */
  const name = (player) => info[player] ?? context.common.player[player];
  /** @param {Player} player */
  const seat = (player) =>
    h(
      "span",
      { class: "with-disc" },
      h("span", { class: `disc ${player}`, role: "img", "aria-label": context.common.player[player] }),
      h("bdi", {}, name(player)),
      " ",
      h("b", {}, String(score[player])),
    );
  const facts = [info.date && dateText(context, info.date), info.event, words.rules[presetOf(rules)]];

  rows += 1;
  const id = `game-${rows}`;
  for (const each of buttons) if (each) each.setAttribute("aria-describedby", id);
  return h(
    "li",
    { class: "game" },
    h("div", { class: "game-seats", id }, seat("dark"), " ", seat("light")),
    h("p", {}, inALine(standing(context, summary, name), resigned && words.resigned(name(resigned)))),
    h("p", { class: "hint" }, inALine(...facts)),
    h("div", { class: "row" }, ...buttons),
  );
}

/**
 * A list that draws twenty items at a time, so that it opens at once however long it is.
 * @param {Context} context
 * @param {number} [page]
 */
export function pagedList(context, page = PAGE) {
  const list = h("ul", { class: "games" });
  const more = button(context.words.list.more, () => {
    const shown = list.childElementCount;
    extend();
    list.children[shown]?.querySelector("button")?.focus();
  });
  /** @type {(index: number) => HTMLElement} */
  let draw;
  let length = 0;

  function extend() {
    const end = Math.min(list.childElementCount + page, length);
    while (list.childElementCount < end) list.append(draw(list.childElementCount));
    more.hidden = end === length;
  }

  extend();
  return {
    element: h("div", {}, list, h("div", { class: "row" }, more)),
    /** @type {(count: number, item: typeof draw) => void} */
    show(count, item) {
      [length, draw] = [count, item];
      list.replaceChildren();
      extend();
    },
  };
}

/**
 * A search box, with a line under it that says how many games match.
 * @param {Context} context
 * @param {(query: string) => unknown} search shows the matches
 */
export function searchBox(context, search) {
  const words = context.words.list;
  const count = h("p", { class: "hint", "aria-live": "polite" });
  /** @param {number | undefined} found */
  const sayCount = (found) => {
    count.textContent = found === undefined ? "" : found > 0 || input.value === "" ? words.count(found) : words.noMatch;
  };
  const run = () => search(input.value);
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "search", dir: "auto", autocomplete: "off", oninput: run });
  const element = h("div", {}, h("label", { class: "field" }, h("b", {}, words.search), input), count);
  return { element, input, run, sayCount };
}

/**
 * Closes the sheet and carries out an intent.
 * @param {Context} context
 * @param {import("./context.js").Intent} intent
 */
export function leaveFor(context, intent) {
  context.close();
  return context.send(intent);
}
