import { ArchiveRestore, Download, Footprints, Play, Send, Trash2 } from "lucide";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { item, list } from "../../old-base/controls/list.js";
import { smallBoard } from "../../old-base/controls/small-board.js";
import { card, hint } from "../../old-base/controls/text.js";
import { isoDay } from "../../platform/day.js";
import { leaveFor } from "./game-list.js";
import { deleteGame, putBack, readGame } from "./games.js";
import { describe, inALine, presetOf } from "./wording.js";

/** @import { Context, Listed, Sheet } from "./context.js" */

/**
 * One game of the shelf, and all that can be done with it.
 * @param {Context} context
 * @param {{ game: Listed, deleted?(game: Listed): unknown }} opened
 * @returns {Sheet}
 */
export default function gameSheet(context, { game, deleted }) {
  const { common } = context;
  const { shelf: words, list: listWords } = context.words;
  const { id, summary, computer } = game;
  const { players, state, day, time } = describe(context, game);
  const { score, outcome, info, rules } = summary;

  const replay = () => leaveFor(context, { look: id });
  async function playOn() {
    const opened = await leaveFor(context, { open: id });
    if (opened?.live.id === id && outcome === "unfinished" && !game.needs_sending) context.send("play_on");
  }
  async function exportIt() {
    const data = await readGame(id);
    const known = {
      ...(computer && { [computer[0]]: common.computer }),
      ...(game.was_played && { date: isoDay(new Date(game.updated)) }),
    };
    // Without it, another tab has removed the game for good.
    if (data) context.open("share/export", { ...data, info: { ...known, ...data.info } });
    else context.back();
  }
  async function remove() {
    await deleteGame(id);
    context.back();
    deleted?.(game);
  }

  const isOut = outcome === null || outcome === "unfinished" || game.needs_sending;
  const main = game.deleted
    ? button(words.bringBack, () => putBack(id).then(context.back), { primary: true, icon: ArchiveRestore })
    : isOut
      ? button(listWords.playOn, playOn, { primary: true, icon: game.needs_sending ? Send : Play })
      : button(listWords.replay, replay, { primary: true, icon: Footprints });
  const count = common.count(common.player.dark, score.dark, common.player.light, score.light);
  return {
    title: words.game,
    body: h(
      "div",
      {},
      card(
        { picture: smallBoard(context, { cells: summary.board }, count), title: h("bdi", {}, players) },
        h("p", {}, inALine(...state)),
        hint(inALine(day, time, info.event, listWords.rules[presetOf(rules)])),
      ),
      list(
        !game.deleted && isOut && item({ icon: Footprints, title: listWords.replay, run: replay, end: false }),
        !game.deleted && !isOut && item({ icon: Play, ...words.takeOut, run: playOn, end: false }),
        item({ icon: Download, title: words.export, run: exportIt }),
        !game.deleted && item({ icon: Trash2, title: words.delete, hint: words.keptAWhile, run: remove, end: false }),
      ),
    ),
    footer: buttonRow(main),
  };
}
