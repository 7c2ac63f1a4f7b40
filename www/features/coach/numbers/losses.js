import { h } from "../../../dom.js";
import { narrator } from "../../../words/narrator.js";

/** @import { Context, Player, Ply, Stage, StudyView } from "../context.js" */

const STAGES = /** @type {const} */ (["opening", "middle", "end"]);

/**
 * The two players, with their count and the discs that they lost in each stage of the game.
 * @param {Context} context
 */
export function createLosses(context) {
  const element = h("table", { class: "losses" });
  let drawn = "";

  /**
   * @param {StudyView} study
   * @param {((ply: Ply) => number | undefined) | undefined} lossOf unless the review is still to come
   */
  return ({ list }, lossOf) => {
    const words = context.words.numbers;
    const { score, turn } = context.snapshot.board;
    /** @type {(player: Player, stage: Stage) => string} */
    function lost(player, stage) {
      const own = list.filter((ply) => !ply.aside && ply.player === player && ply.stage === stage);
      if (own.length === 0) return "–";
      return lossOf ? String(own.reduce((sum, ply) => sum + (lossOf(ply) ?? 0), 0)) : "…";
    }
    const rows = /** @type {const} */ (["dark", "light"]).map((player) => ({
      player,
      name: narrator(context).name(player),
      cells: STAGES.map((stage) => lost(player, stage)),
    }));
    // A screen reader keeps its place in a table that has not changed.
    const wanted = JSON.stringify([rows, score, turn, words.lost]);
    if (wanted === drawn) return element;
    drawn = wanted;

    const heads = [words.lost, ...STAGES.map((stage) => words.stages[stage])];
    const body = rows.map(({ player, name, cells }) => {
      const who = h("span", {}, h("b", { class: `disc ${player}` }, String(score[player])), " ", h("bdi", {}, name));
      const head = h("th", { scope: "row" }, who);
      return h("tr", { "data-turn": player === turn }, head, ...cells.map((text) => h("td", {}, text)));
    });
    element.replaceChildren(
      h("thead", {}, h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", {}, ...body),
    );
    return element;
  };
}
