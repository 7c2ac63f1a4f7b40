import { h, setAttribute, setText } from "../../dom.js";

/** @import { CommonWords, Player, Snapshot } from "../../types.js" */

/** In Latin letters, of which a Japanese or Chinese one is about two. @param {string} text */
const longestWord = (text) =>
  Math.max(
    ...text
      .replace(/[\u3000-\uffef]/g, "--")
      .split(" ")
      .map(({ length }) => length),
  );

/**
 * One player's disc, name and count, and whether it is their turn.
 * @param {Player} player
 */
export function createSeat(player) {
  const name = h("bdi", { class: "name" });
  const detail = h("span", { class: "detail" });
  const count = h("b", { class: "count" });
  const who = h("span", { class: "who" }, name, detail);
  const element = h("div", { class: `seat ${player}` }, h("i", { class: `disc ${player}` }), who, count);
  return {
    element,
    /**
     * @param {Snapshot} snapshot
     * @param {CommonWords} words
     * @param {string} shownName
     */
    update({ board, live, view }, words, shownName) {
      const inGame = view.kind === "live";
      const toMove = board.turn === player;
      const computer = inGame && live.computer?.side === player;
      const role = computer
        ? words.computer
        : toMove && (inGame && (live.home ?? player) === player ? words.yourTurn : words.toMove);
      const left = board.discs_left && !board.outcome && words.discsLeft(board.discs_left[player]);
      const asked = inGame && live.advice_asked[player];
      const helped = inGame && live.helped && !computer && words.helped;
      setAttribute(element, "data-turn", toMove);
      if (name.textContent !== shownName) element.style.setProperty("--letters", String(longestWord(shownName)));
      setText(name, shownName);
      setText(detail, [role, left, asked && words.adviceAsked(asked), helped].filter(Boolean).join(" · "));
      setText(count, String(board.score[player]));
    },
  };
}
