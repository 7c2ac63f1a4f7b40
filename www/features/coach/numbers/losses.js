import { html } from "../../../shell/controls/html.js";
import { scrolling } from "../../../shell/controls/list.js";
import { hint, paragraph } from "../../../shell/controls/text.js";
import { narrator } from "../../../words/narrator.js";

/** @import { Context, Cost, Ply, Sheet } from "../../../types.js" */

const PLAYERS = /** @type {const} */ (["dark", "light"]);
const STAGES = /** @type {const} */ (["opening", "middle", "end", "all"]);

/**
 * The discs that each player lost in each stage of the game.
 * @param {Context} context
 * @param {() => (Ply & Partial<Cost>)[] | undefined} costs the game's moves, once they have been reviewed
 * @returns {() => Sheet}
 */
export function lossesSheet(context, costs) {
  const { t } = context;
  return () => {
    const [title, moves] = [t("numbers-lost"), costs()];
    if (!moves) return { title, body: paragraph(t("review-working")) };
    const rows = STAGES.map((stage) => {
      const cells = PLAYERS.map((player) => {
        const own = moves.filter((move) => move.player === player && (stage === "all" || move.stage === stage));
        return html`<td>${own.length > 0 ? own.reduce((sum, { discs = 0 }) => sum + discs, 0) : "–"}</td>`;
      });
      return html`<tr><th scope="row">${t(`numbers-lost.${stage}`)}</th>${cells}</tr>`;
    });
    const heads = PLAYERS.map((player) => html`<th scope="col"><bdi>${narrator(context).name(player)}</bdi></th>`);
    const table = html`<table class="losses"><thead><tr><td></td>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
    return { title, body: [hint(t("numbers-lost.hint")), scrolling(title, table)] };
  };
}
