// What the shelf and the list of imported games have in common.

import { h } from "../../dom.js";
import { button } from "../../shell/controls/button.js";

/** @import { Player, Rules, Summary } from "../../module/index.js" */
/** @import { Context } from "./context.js" */

const PAGE = 20;
let rows = 0;

/** @param {Rules} rules */
function presetOf({ opening, first, stuck, discs, head_start }) {
  const presets = { "fixed dark pass shared": "neighborhood", "free light pass 32_each": "classic" };
  const found = Object.entries(presets).find(([values]) => values === `${opening} ${first} ${stuck} ${discs}`);
  return /** @type {"neighborhood" | "classic" | "own"} */ ((!head_start && found?.[1]) || "own");
}

/**
 * A record's date in the reader's language. One that is not a whole day stays as it is.
 * @param {Context} context
 * @param {string} date
 */
function dateText(context, date) {
  const day = new Date(/^\d{4}-\d\d-\d\d$/.test(date) ? `${date}T12:00` : Number.NaN);
  return Number.isNaN(day.getTime()) ? date : day.toLocaleDateString(context.language, { dateStyle: "long" });
}

/**
 * One game: both players with their counts, how it stands, and what can be done with it.
 * @param {Context} context
 * @param {Summary} summary
 * @param {(HTMLElement | false)[]} buttons
 * @param {string | false} [remark]
 */
export function gameRow(context, { info, rules, score, outcome, turn, moves }, buttons, remark) {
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
  const endings = { dark: words.won(name("dark")), light: words.won(name("light")), draw: words.draw };
  const standing = outcome
    ? { ...endings, unfinished: words.stopped }[outcome]
    : words.unfinished(moves, name(turn ?? "dark"));
  const facts = [info.date && dateText(context, info.date), info.event, words.rules[presetOf(rules)]];

  rows += 1;
  const id = `game-${rows}`;
  for (const each of buttons) if (each) each.setAttribute("aria-describedby", id);
  return h(
    "li",
    { class: "game" },
    h("div", { class: "game-seats", id }, seat("dark"), " ", seat("light")),
    h("p", {}, [remark, standing].filter(Boolean).join(" · ")),
    h("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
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
