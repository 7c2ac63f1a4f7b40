import { Import } from "lucide";
import { h } from "../../dom.js";
import { isoDay } from "../../platform/files.js";
import { button, fileButton } from "../../shell/controls/button.js";
import { item } from "../../shell/controls/list.js";
import { canInstall, mergedText, saveBackup } from "./backup.js";
import { gameRow, leaveFor, pagedList, searchBox } from "./game-list.js";
import { bytesOf, loadShelf } from "./module.js";

/** @import { Shelved } from "../../module/index.js" */
/** @import { Context, Sheet } from "./context.js" */

/**
 * Every game kept on this device.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function shelfSheet(context) {
  const shelf = await loadShelf();
  const { shelf: words, list: listWords } = context.words;
  const advice = h("p", { class: "callout" });
  const news = h("p", { class: "news", "aria-live": "polite" });
  const empty = h("p", {}, words.empty);
  const unreadable = h("p", { class: "hint" });
  const list = pagedList(context);
  /** Offers to undo a deletion. They outlast a search. @type {Set<HTMLElement>} */
  const gaps = new Set();
  const search = searchBox(context, (query) => {
    const { games, unreadable: damaged } = shelf.list(query);
    const first = [...gaps];
    const rowAt = (/** @type {number} */ index) =>
      first[index] ?? row(/** @type {Shelved} */ (games[index - first.length]));
    list.show(first.length + games.length, rowAt);
    unreadable.textContent = damaged > 0 ? words.unreadable(damaged) : "";
    empty.hidden = first.length + games.length > 0 || query !== "";
    search.element.hidden = !empty.hidden;
    return games.length;
  });

  /**
   * @param {Shelved} shelved
   * @returns {HTMLElement}
   */
  function row(shelved) {
    const { id, updated, computer, summary } = shelved;
    const date = summary.info.date ?? isoDay(new Date(updated));
    const info = { ...(computer && { [computer]: context.common.computer }), ...summary.info, date };
    const game = () => {
      const data = shelf.game(id)?.to_json();
      return data && { ...data, info };
    };
    const canPlay = summary.outcome === null || summary.outcome === "unfinished";
    const playOn = () => {
      leaveFor(context, { open: id });
      if (summary.outcome === "unfinished") context.send("play_on");
    };
    /** @param {(data: NonNullable<ReturnType<typeof game>>) => unknown} use */
    const withGame = (use) => () => {
      const data = game();
      // Another tab has deleted it.
      if (data) use(data);
      else search.run();
    };
    const element = gameRow(
      context,
      { ...summary, info },
      [
        canPlay && button(listWords.playOn, withGame(playOn), { primary: true }),
        button(
          listWords.replay,
          withGame((walk) => leaveFor(context, { walk })),
        ),
        button(
          words.export,
          withGame((data) => context.open("share/export", data)),
        ),
        button(words.delete, () => remove(shelved, element)),
      ],
      id === context.snapshot.live.saved.id && words.onTheBoard,
    );
    return element;
  }

  /**
   * Deletes a game, and leaves an offer to undo that in its place.
   * @param {Shelved} shelved
   * @param {HTMLElement} element
   */
  function remove(shelved, element) {
    const { saved, next_agreement } = context.snapshot.live;
    const wasOut = shelved.id === saved.id;
    if (wasOut) context.send({ new_game: next_agreement });
    const deleted = shelf.delete(shelved.id) ?? "";
    const undo = button(words.undo, () => {
      const merged = shelf.put_back(deleted);
      if (merged?.not_saved) return say(mergedText(context, merged));
      if (wasOut) context.send({ open: shelved.id });
      const restored = row(shelved);
      gap.replaceWith(restored);
      gaps.delete(gap);
      recount();
      restored.querySelector("button")?.focus();
    });
    const gap = h("li", { class: "game deleted" }, h("p", { id: `deleted-${shelved.id}` }, words.deleted), undo);
    undo.setAttribute("aria-describedby", `deleted-${shelved.id}`);
    element.replaceWith(gap);
    gaps.add(gap);
    recount();
    undo.focus();
  }

  const recount = () => search.sayCount(shelf.list(search.input.value).games.length);

  /** @param {string} text */
  function say(text) {
    news.textContent = text;
    const suggestion = shelf.suggestion(canInstall(context));
    advice.hidden = !suggestion;
    advice.textContent = suggestion && words.suggestion[suggestion];
  }

  /** @param {File} file */
  async function restore(file) {
    const bytes = await bytesOf(file).catch(() => null);
    if (!bytes) return say(context.words.import.fileFailed(file.name));
    const restored = shelf.restore(bytes);
    say("Ok" in restored ? mergedText(context, restored.Ok) : words.notRestored[restored.Err]);
    context.refresh();
    search.run();
  }

  context.notes.hide("backup");
  search.run();
  say("");
  const importing = item({ title: context.words.import.title, icon: Import, run: () => context.open("shelf/import") });
  const actions = h(
    "div",
    { class: "row" },
    button(words.backUp, () => say(words.backedUp(saveBackup(shelf)))),
    ...fileButton(words.restore, ([file]) => file && restore(file)),
  );
  return {
    title: words.title,
    tall: true,
    returned: search.run,
    body: h("div", {}, importing, empty, search.element, list.element, unreadable, advice),
    footer: h("div", {}, news, actions),
  };
}
