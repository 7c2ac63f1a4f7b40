import { ArchiveRestore, Download, Footprints, GitBranch, NotebookPen, Play, Send, Trash2 } from "lucide";
import { isoDay } from "../../platform/day.js";
import { html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { card, hint, paragraph } from "../../shell/controls/text.js";
import { inALine, rulesName } from "../../words/games.js";
import { describe } from "./wording.js";

/** @import { Context, GameData, Intent, Sheet, Shelved } from "../../types.js" */

/**
 * One game of the shelf, and all that can be done with it.
 * @param {Context} context
 * @param {{ id: number, deleted?(id: number): unknown }} opened
 * @returns {Promise<() => Sheet>}
 */
export async function gameSheet(context, { id, deleted }) {
  const { t, open, back, close, send } = context;
  const found = await context.query(() => Promise.all([context.hall.shelved(id), context.hall.people()]));

  /** @param {Intent} intent */
  function leaveFor(intent) {
    close();
    return send(intent);
  }
  const replay = () => leaveFor({ look: id });

  /** @param {Shelved} shelved */
  async function playOn({ listed }) {
    const opened = await leaveFor({ open: id });
    const wasStopped = listed.summary.outcome === "unfinished" && !listed.needs_sending;
    if (opened && wasStopped && context.snapshot.live.id === id) await send("play_on");
  }

  /** @param {Shelved} shelved */
  function exportIt({ listed: { computer, was_played, updated }, game }) {
    const known = {
      ...(computer && { [computer.side]: t("computer") }),
      ...(was_played && { date: isoDay(new Date(updated)) }),
    };
    return open("records/export", { ...game, info: { ...known, ...game.info } });
  }

  // If the game is gone for good, the sheet stays and says so.
  async function remove() {
    if (!(await context.hall.delete_game(id))) return found.reload();
    back();
    deleted?.(id);
  }
  const bringBack = async () => ((await context.hall.put_back(id)) ? back() : found.reload());

  /** @param {GameData} line */
  const otherLine = (line) =>
    item({
      icon: GitBranch,
      title: t("shelf-other-line"),
      hint: t("shelf-other-line.hint", { moves: line.moves.length / 2 }),
      run: () => leaveFor({ walk: line }),
      end: false,
    });

  return () => {
    const [shelved, people] = found.value;
    const title = t("shelf-game");
    if (!shelved) return { title, body: html`<p role="alert">${t("shelf-gone")}</p>` };
    const { listed, other_lines } = shelved;
    const { board, score, outcome, info, rules } = listed.summary;
    const { players, state, day, time } = describe(context, listed, people);
    const note = shelved.game.info.note ?? "";
    const [dark, light] = [t("player-dark"), t("player-light")];
    const description = t("count", { dark, darkCount: score.dark, light, lightCount: score.light });
    const isKept = !listed.deleted;
    const isInPlay = outcome === null || outcome === "unfinished" || listed.needs_sending;
    const goOn = { label: t("game-play-on"), icon: listed.needs_sending ? Send : Play, run: () => playOn(shelved) };
    const look = { label: t("game-replay"), icon: Footprints, run: replay };
    const body = [
      card(
        { picture: smallBoard(context, { cells: board }, { description }), title: html`<bdi>${players}</bdi>` },
        paragraph(inALine(...state)),
        hint(inALine(day, time, info.event, rulesName(t, rules))),
      ),
      note && html`<p class="game-note" dir="auto">${note}</p>`,
      list(
        isKept && isInPlay && item({ icon: Footprints, title: look.label, run: replay, end: false }),
        isKept &&
          !isInPlay &&
          item({ icon: Play, title: t("shelf-take-out"), hint: t("shelf-take-out.hint"), run: goOn.run, end: false }),
        other_lines.map(otherLine),
        isKept &&
          item({
            icon: NotebookPen,
            title: t(note ? "shelf-note-edit" : "shelf-note-add"),
            run: () => open("shelf/note", { id, note }),
          }),
        item({ icon: Download, title: t("shelf-export"), run: () => exportIt(shelved) }),
        isKept &&
          item({ icon: Trash2, title: t("shelf-delete"), hint: t("shelf-delete.hint"), run: remove, end: false }),
      ),
    ];
    const putBack = { label: t("shelf-bring-back"), icon: ArchiveRestore, run: bringBack };
    return { title, body, main: isKept ? (isInPlay ? goOn : look) : putBack };
  };
}
