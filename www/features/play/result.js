import { html, styled } from "../../shell/controls/html.js";
import { narrator } from "../../words/narrator.js";

/** @import { ByPlayer, Content, Context, Player, Tally } from "../../types.js" */

/** The count begins as the last discs land, and takes this long for each disc. */
const WAIT_MS = 450;
const DISC_MS = 28;

/**
 * The card at the end of a game. Both players' discs are counted up side by side, and then it says who won.
 * @param {Context} context
 * @returns {(endedAt: number, marks: ByPlayer<Content>, counts?: Tally) => Content} `endedAt` is by `performance.now`
 */
export function createResult(context) {
  const { t } = context;
  let timer = 0;

  return (endedAt, marks, counts) => {
    const { board, live } = context.snapshot;
    const { score, outcome } = board;
    const { name } = narrator(context);
    const since = matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : performance.now() - endedAt;
    const reached = Math.max(Math.floor((since - WAIT_MS) / DISC_MS), 0);
    const counting = reached < Math.max(score.dark, score.light);
    clearTimeout(timer);
    if (counting) timer = window.setTimeout(context.draw, Math.max(WAIT_MS - since, DISC_MS));

    const counted = (/** @type {Player} */ player) => Math.min(reached, score[player]);
    /** @param {Player} player */
    const side = (player) =>
      html`<span class="score ${player}" role="img" aria-label=${t("play-result-discs", { name: name(player), count: score[player] })}>
        <span class="sign">${marks[player]}<i class="disc ${player}"></i></span><b class="count">${counted(player)}</b></span>`;
    /** @param {Player} player */
    const share = (player) =>
      html`<i class=${player} ${styled({ width: `${(100 * counted(player)) / (score.dark + score.light)}%` })}></i>`;

    const isWon = outcome === "dark" || outcome === "light";
    const { wins, draws } = counts ?? {};
    const tally = t.join(
      live.second_try && t("play-result-second-try"),
      wins &&
        t("play-result-tally", {
          dark: name("dark"),
          darkWins: wins.dark,
          light: name("light"),
          lightWins: wins.light,
        }),
      !!draws && t("play-result-draws", { count: draws }),
    );
    return html`<div class="result" ?data-counting=${counting}>${side("dark")}
      <h2>${isWon ? t("play-result-wins", { name: name(outcome) }) : t("play-result-draw")}</h2>${side("light")}
      <div class="shares">${share("dark")}${share("light")}</div><p>${tally}</p></div>`;
  };
}
