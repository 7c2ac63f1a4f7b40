import { h, setAttribute, setText } from "../../dom.js";
import { readPerson } from "../../platform/people.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { narrator } from "../../words/narrator.js";

/** @import { Context, Player } from "./context.js" */

const PLAYERS = /** @type {const} */ (["dark", "light"]);
/** The count begins as the last discs land, and takes this long for each disc. */
const WAIT_MS = 450;
const DISC_MS = 28;

/** @param {Player} player */
function createScore(player) {
  const count = h("b", { class: "count" });
  const share = h("i", { class: player });
  const disc = h("i", { class: `disc ${player}` });
  const sign = h("span", { class: "sign" }, disc);
  let shown = "";
  return {
    count,
    share,
    element: h("span", { class: `score ${player}` }, sign, count),
    /** A person's mark, with their disc on its corner. @type {(id: string | null, name: string) => Promise<void>} */
    async seat(id, name) {
      const wanted = `${id} ${name}`;
      if (wanted === shown) return;
      shown = wanted;
      sign.replaceChildren(disc);
      const person = await readPerson(id).catch(() => undefined);
      if (person && shown === wanted) sign.prepend(markOf(person));
    },
  };
}

/**
 * The card at the end of a game. Both players' discs are counted up side by side, and then it says who won.
 * @param {Context} context
 */
export function createResult(context) {
  const scores = { dark: createScore("dark"), light: createScore("light") };
  const verdict = h("h2");
  const tally = h("p");
  const bar = h("div", { class: "shares" }, scores.dark.share, scores.light.share);
  const element = h("div", { class: "result" }, scores.dark.element, verdict, scores.light.element, bar, tally);
  let timer = 0;
  context.signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {number} endedAt */
  function count(endedAt) {
    const { score } = context.snapshot.board;
    const reached = Math.max(Math.floor((performance.now() - endedAt - WAIT_MS) / DISC_MS), 0);
    for (const player of PLAYERS) {
      const counted = Math.min(reached, score[player]);
      setText(scores[player].count, String(counted));
      scores[player].share.style.width = `${(100 * counted) / (score.dark + score.light)}%`;
    }
    const counting = reached < Math.max(score.dark, score.light);
    setAttribute(element, "data-counting", counting);
    clearTimeout(timer);
    if (counting) timer = window.setTimeout(() => count(endedAt), DISC_MS);
  }

  /**
   * @param {number} endedAt by `performance.now`
   * @returns {HTMLElement}
   */
  return (endedAt) => {
    const { board, live } = context.snapshot;
    const words = context.words.result;
    const { name, join } = narrator(context);
    const { outcome } = board;
    setText(verdict, outcome === "dark" || outcome === "light" ? words.wins(name(outcome)) : words.draw);
    for (const player of PLAYERS) {
      scores[player].seat(live.people[player], name(player));
      setAttribute(scores[player].element, "role", "img");
      setAttribute(scores[player].element, "aria-label", words.discs(name(player), board.score[player]));
    }
    const { wins, draws } = live.tally ?? {};
    setText(
      tally,
      join(
        live.second_try && words.secondTry,
        wins && words.tally(name("dark"), wins.dark, name("light"), wins.light),
        !!draws && words.draws(draws),
      ),
    );
    count(matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : endedAt);
    return element;
  };
}
