import { h, setAttribute, setText } from "../../dom.js";

/** @import { CommonWords, Player, Snapshot } from "../../types.js" */

/**
 * One player's disc, name and count, and whether it is their turn.
 * @param {Player} player
 */
export function createSeat(player) {
  const name = h("bdi", { class: "name" });
  const detail = h("span", { class: "detail" });
  const count = h("b", { class: "count" });
  const advice = h("span", { class: "asked" });
  const echo = h("span", { class: "echo", "aria-hidden": "true" });
  const element = h(
    "div",
    { class: `seat ${player}` },
    h("i", { class: `disc ${player}` }),
    h("span", { class: "who" }, name, detail),
    count,
    advice,
    echo,
  );
  return {
    element,
    /**
     * @param {Snapshot} snapshot
     * @param {CommonWords} words
     * @param {string} shownName
     * @param {string} message repeated for a player who sits across the tablet
     */
    update({ board, live, view }, words, shownName, message) {
      const toMove = board.turn === player;
      const computer = live.saved.terms.computer?.side === player;
      const turn = toMove && (view.kind === "live" && !computer ? words.yourTurn : words.toMove);
      const left = board.discs_left && !board.outcome && words.discsLeft(board.discs_left[player]);
      const won = board.outcome !== "unfinished" && live.tally && words.gamesWon(live.tally.wins[player]);
      const asked = view.kind === "live" && !live.tally && live.saved.advice_asked[player];
      // People keep their seats when they swap colors.
      const far = (player === "light") !== live.saved.swapped;
      setAttribute(element, "data-turn", toMove);
      setAttribute(element, "data-far", far);
      setText(name, shownName);
      setText(detail, [turn, left, won].filter(Boolean).join(" · "));
      setText(count, String(board.score[player]));
      setText(advice, asked ? words.adviceAsked(asked) : "");
      setText(echo, far ? message : "");
    },
  };
}
