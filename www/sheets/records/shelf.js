import { h } from "../../dom.js";
import { fileButton, isoDay } from "../../platform/files.js";
import { button } from "../form.js";
import { canInstall, mergedText, saveBackup } from "./backup.js";
import { gameRow, leaveFor, pagedList, searchBox } from "./game-list.js";
import { bytesOf, loadShelf, RECORD_STYLES } from "./module.js";

/** @import { Shelved } from "../../module/index.js" */
/** @import { App, Sheet } from "../../types.js" */

/**
 * Every game kept on this device.
 * @param {App} app
 * @returns {Promise<Sheet>}
 */
export default async function shelfSheet(app) {
  const shelf = await loadShelf();
  const { shelf: words, list: listWords } = app.words.records;
  const advice = h("p", { class: "callout" });
  const news = h("p", { class: "news", "aria-live": "polite" });
  const empty = h("p", {}, words.empty);
  const unreadable = h("p", { class: "hint" });
  const list = pagedList(app);
  /** Offers to undo a deletion. They outlast a search. @type {Set<HTMLElement>} */
  const gaps = new Set();
  const search = searchBox(app, (query) => {
    const { games, unreadable: damaged } = shelf.list(query);
    const first = [...gaps];
    const item = (/** @type {number} */ index) =>
      first[index] ?? row(/** @type {Shelved} */ (games[index - first.length]));
    list.show(first.length + games.length, item);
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
    const info = { ...(computer && { [computer]: app.words.table.computer }), ...summary.info, date };
    const game = () => {
      const data = shelf.game(id)?.to_json();
      return data && { ...data, info };
    };
    const canPlay = summary.outcome === null || summary.outcome === "unfinished";
    const playOn = () => {
      leaveFor(app, { open: id });
      if (summary.outcome === "unfinished") app.send("play_on");
    };
    /** @param {(data: NonNullable<ReturnType<typeof game>>) => unknown} use */
    const withGame = (use) => () => {
      const data = game();
      // Another tab has deleted it.
      if (data) use(data);
      else search.run();
    };
    const element = gameRow(
      app,
      { ...summary, info },
      [
        canPlay && button(listWords.playOn, withGame(playOn), true),
        button(
          listWords.replay,
          withGame((walk) => leaveFor(app, { walk })),
        ),
        button(
          words.export,
          withGame((data) => app.open("export", data)),
        ),
        button(words.delete, () => remove(shelved, element)),
      ],
      id === app.snapshot.live.saved.id && words.onTheBoard,
    );
    return element;
  }

  /**
   * Deletes a game, and leaves an offer to undo that in its place.
   * @param {Shelved} shelved
   * @param {HTMLElement} element
   */
  function remove(shelved, element) {
    const { saved, next_agreement } = app.snapshot.live;
    const wasOut = shelved.id === saved.id;
    if (wasOut) app.send({ new_game: next_agreement });
    const deleted = shelf.delete(shelved.id) ?? "";
    const undo = button(words.undo, () => {
      const merged = shelf.put_back(deleted);
      if (merged?.not_saved) return say(mergedText(app.words, merged));
      if (wasOut) app.send({ open: shelved.id });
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
    const suggestion = shelf.suggestion(canInstall(app));
    advice.hidden = !suggestion;
    advice.textContent = suggestion && words.suggestion[suggestion];
  }

  /** @param {File} file */
  async function restore(file) {
    const bytes = await bytesOf(file).catch(() => null);
    if (!bytes) return say(app.words.records.import.fileFailed(file.name));
    const restored = shelf.restore(bytes);
    say("Ok" in restored ? mergedText(app.words, restored.Ok) : words.notRestored[restored.Err]);
    app.refresh();
    search.run();
  }

  app.screen.notes.hide("backup");
  search.run();
  say("");
  const actions = h(
    "div",
    { class: "row" },
    button(words.backUp, () => say(words.backedUp(saveBackup(shelf)))),
    ...fileButton(words.restore, ([file]) => file && restore(file)),
  );
  return {
    title: words.title,
    body: h("div", {}, empty, search.element, list.element, unreadable, advice),
    footer: h("div", {}, news, actions),
    styles: RECORD_STYLES,
  };
}
