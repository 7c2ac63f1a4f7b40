import { presence } from "../../platform/presence.js";
import { narrator } from "../../words/narrator.js";
import { html, styled } from "../controls/html.js";

/** @import { Content, Context, Player } from "../../types.js" */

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
 * @param {Pick<Context, "snapshot" | "t" | "host">} context
 * @param {Player} player
 * @param {Content} [mark] the disc sits on its corner
 */
export function seat(context, player, mark) {
  const { t, snapshot } = context;
  const { board, live, view } = snapshot;
  const name = narrator(context).name(player);
  const inGame = view.kind === "live";
  const toMove = board.turn === player;
  const computer = inGame && live.terms.computer?.side === player;
  // The count is there for the other person's sake.
  const asked = inGame && !live.terms.computer && live.advice_asked[player];
  const where = inGame && live.home !== player && presence.get(context.host);
  const details = [
    computer ? t("computer") : toMove && t(inGame && (live.home ?? player) === player ? "your-turn" : "to-move"),
    where && t(`presence-${where}`),
    board.discs_left && !board.outcome && t("discs-left", { count: board.discs_left[player] }),
    asked && t("advice-asked", { count: asked }),
    inGame && live.helped && !computer && t("helped"),
  ];
  return html`<div class="seat ${player}" ?data-turn=${toMove} ${styled({ "--letters": longestWord(name) })}>${[
    html`<span class="sign">${mark}<i class="disc ${player}"></i></span>`,
    html`<span class="who"><bdi class="name">${name}</bdi><span class="detail">${details.filter(Boolean).join(" · ")}</span></span>`,
    html`<b class="count">${board.score[player]}</b>`,
  ]}</div>`;
}
