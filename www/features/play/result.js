import { Grid3x3, Layers } from "lucide";
import { button } from "../../shell/controls/button.js";
import { html } from "../../shell/controls/html.js";
import { narrator } from "../../words/narrator.js";

/** @import { ByPlayer, Content, Context, Player, Tally } from "../../types.js" */

/**
 * The card at the end of a game. It counts along with the piles, and then says who won.
 * @param {Context} context
 * @param {import("./piles.js").Piles} piles
 * @param {ByPlayer<Content>} marks
 * @param {Tally} [counts]
 */
export function resultCard(context, { reached, isCounting, scene, toggle }, marks, counts) {
  const { t } = context;
  const { board, live } = context.snapshot;
  const { score, outcome } = board;
  const { name } = narrator(context);

  /** @param {Player} player */
  const side = (player) =>
    html`<span class="score ${player}" role="img" aria-label=${t("play-result-discs", { name: name(player), count: score[player] })}>
      <span class="sign">${marks[player]}<i class="disc ${player}"></i></span><b class="count">${Math.min(reached, score[player])}</b></span>`;
  const label = t(scene ? "play-result-the-board" : "play-result-the-piles");
  const otherView = toggle && button({ label, icon: scene ? Grid3x3 : Layers, kind: "outline", run: toggle });

  const isWon = outcome === "dark" || outcome === "light";
  const { wins, draws } = counts ?? {};
  const tally = t.join(
    live.second_try && t("play-result-second-try"),
    wins &&
      t("play-result-tally", { dark: name("dark"), darkWins: wins.dark, light: name("light"), lightWins: wins.light }),
    !!draws && t("play-result-draws", { count: draws }),
  );
  return html`<div class="result" ?data-counting=${isCounting}>${side("dark")}
    <h2>${isWon ? t("play-result-wins", { name: name(outcome) }) : t("play-result-draw")}</h2>${side("light")}
    ${otherView}<p>${tally}</p></div>`;
}
