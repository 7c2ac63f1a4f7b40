import { html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { paragraph } from "../../shell/controls/text.js";
import { narrator } from "../../words/narrator.js";

/** @import { Context, Player, Sheet } from "../../types.js" */

/**
 * Makes the live game one between two homes, by asking whose device this is.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function homesSheet(context) {
  const { t } = context;
  /** @param {Player} player */
  async function playHere(player) {
    await context.send({ set_home: player });
    context.close();
    await context.open("share/invite");
  }
  /** @param {Player} player */
  const side = (player) =>
    item({
      lead: html`<i class="disc ${player}"></i>`,
      title: html`<bdi>${narrator(context).name(player)}</bdi>`,
      run: () => playHere(player),
    });
  return () => ({
    title: t("share-homes-title"),
    body: [paragraph(t("share-homes-question")), list(side("dark"), side("light"))],
  });
}
