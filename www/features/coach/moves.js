import { Play } from "lucide";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { hint } from "../../old-base/controls/text.js";
import { label, narrator } from "../../words/narrator.js";

/** @import { Context, Review, Sheet, WalkView } from "./context.js" */

/**
 * The graph as a table, and a way to play on from the move that the board shows.
 * @param {Context} context
 * @param {Review} [review] without one, the sheet only lists the moves
 * @returns {Sheet}
 */
export default function movesSheet(context, review) {
  const words = context.words.moves;
  const { view, board, mode } = context.snapshot;
  const { at, game } = /** @type {WalkView} */ (view);
  const playOn = () => {
    context.close();
    context.send("play_from_here");
  };
  const canPlayOn = mode !== "replay" && (!board.outcome || board.outcome === "unfinished");
  const footer = canPlayOn ? buttonRow(button(words.playOn(at + 1), playOn, { icon: Play })) : undefined;
  if (!review) {
    const squares = game.moves.match(/../g) ?? [];
    const body = h("ol", { class: "move-list" }, ...squares.map((square) => h("li", {}, label(square))));
    return { title: words.title, body, footer };
  }

  const attributes = { class: "moves", tabindex: 0, role: "group", "aria-label": words.title };
  const body = h("div", {}, hint(words.graph), h("div", attributes, moveTable(context, review)));
  return { title: words.title, body, footer };
}

/**
 * A row for each move, with how things stood after it.
 * @param {Context} context
 * @param {Review} review
 */
function moveTable(context, { moves, standings }) {
  const words = context.words.moves;
  const { name } = narrator(context);
  const rows = moves.map((played, at) => {
    const after = standings[at + 1];
    if (!played || !after) return false;
    const cells = [
      name(played.player),
      words.discs(after.discs.dark, after.discs.light),
      after.ahead ? name(after.ahead) : words.neither,
    ];
    const shown = cells.map((text) => h("td", {}, h("bdi", {}, text)));
    return h("tr", {}, h("th", { scope: "row" }, `${at + 1}. ${label(played.square)}`), ...shown);
  });
  const head = h("tr", {}, ...Object.values(words.columns).map((text) => h("th", { scope: "col" }, text)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}
