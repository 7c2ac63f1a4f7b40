import { Import } from "lucide";
import { h } from "../../dom.js";
import { isoDay } from "../../platform/files.js";
import { canInstall } from "../../platform/home-screen.js";
import { button, fileButton } from "../../shell/controls/button.js";
import { item } from "../../shell/controls/list.js";
import { callout } from "../../shell/controls/text.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { gameRow, leaveFor, searchBox } from "./game-list.js";
import { countGames, countUnreadable, deleteGame, putBack, readGame, shelvedGames, suggestion } from "./games.js";
import { troubleText } from "./safety.js";

/** @import { Context, GameData, Sheet, Shelved } from "./context.js" */

const PAGE = 20;

/**
 * Every game kept on this device.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function shelfSheet(context) {
  const { shelf: words, list: listWords } = context.words;
  const advice = h("div");
  const news = h("p", { class: "news", "aria-live": "polite" });
  const empty = h("p", {}, words.empty);
  const unreadable = h("p", { class: "hint" });
  const list = h("ul", { class: "games" });
  /** Offers to undo a deletion. They outlast a search. @type {Set<HTMLElement>} */
  const gaps = new Set();
  /** The present search: what it has found that is not shown yet, and the rest of it. */
  let found = { games: /** @type {Shelved[]} */ ([]), rest: shelvedGames(""), isWhole: false };
  const more = button(listWords.more, async () => {
    const shown = list.childElementCount;
    await extend(found, false);
    list.children[shown]?.querySelector("button")?.focus();
  });
  const search = searchBox(context, (query) => {
    found = { games: [], rest: shelvedGames(query), isWhole: false };
    return extend(found, true);
  });

  /**
   * Shows the next games of a search, unless another has begun meanwhile.
   * @param {typeof found} own
   * @param {boolean} anew
   */
  async function extend(own, anew) {
    while (own === found && !own.isWhole && own.games.length < PAGE) {
      const { value, done = false } = await own.rest.next();
      own.games.push(...value);
      own.isWhole = done;
    }
    if (own !== found) return;
    if (anew) list.replaceChildren(...gaps);
    list.append(...own.games.splice(0, PAGE).map(row));
    more.hidden = own.isWhole && own.games.length === 0;
    empty.hidden = list.childElementCount > 0 || search.input.value !== "";
    search.element.hidden = !empty.hidden;
    recount();
  }

  /** A search has a count only once it has reached the end of the shelf. */
  async function recount() {
    const own = found;
    const searched = own.isWhole ? list.childElementCount - gaps.size + own.games.length : undefined;
    const count = searched ?? (search.input.value === "" ? await countGames() : undefined);
    if (own === found) search.sayCount(count);
  }

  /**
   * @param {Shelved} shelved
   * @returns {HTMLElement}
   */
  function row(shelved) {
    const { id, updated, computer, summary } = shelved;
    const date = summary.info.date ?? isoDay(new Date(updated));
    const info = { ...(computer && { [computer]: context.common.computer }), ...summary.info, date };
    const canPlay = summary.outcome === null || summary.outcome === "unfinished";
    const playOn = async () => {
      await leaveFor(context, { open: id });
      if (summary.outcome === "unfinished") context.send("play_on");
    };
    /** @param {(data: GameData) => unknown} use */
    const withGame = (use) => async () => {
      const data = await readGame(id);
      // Another tab has deleted it.
      if (data) use({ ...data, info });
      else search.run();
    };
    const element = gameRow(
      context,
      { ...summary, info },
      [
        canPlay && button(listWords.playOn, withGame(playOn), { primary: true }),
        button(
          listWords.replay,
          withGame(() => leaveFor(context, { look: id })),
        ),
        button(
          words.export,
          withGame((data) => context.open("share/export", data)),
        ),
        button(words.delete, () => remove(shelved, element)),
      ],
      id === context.snapshot.live.id && words.onTheBoard,
    );
    return element;
  }

  /**
   * Deletes a game, and leaves an offer to undo that in its place.
   * @param {Shelved} shelved
   * @param {HTMLElement} element
   */
  async function remove(shelved, element) {
    await deleteGame(shelved.id);
    const undo = button(words.undo, async () => {
      await putBack(shelved.id);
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

  /** @param {string} text */
  async function say(text) {
    news.textContent = text;
    const [due, damaged] = await Promise.all([suggestion(canInstall(context)), countUnreadable()]);
    const trouble = troubleText(context);
    advice.replaceChildren(trouble ? callout(trouble, { warning: true }) : due ? callout(words.suggestion[due]) : "");
    unreadable.textContent = damaged > 0 ? words.unreadable(damaged) : "";
  }

  /** @param {File} file */
  async function restore(file) {
    news.textContent = words.restoring;
    const outcome = await restoreBackup(context, file).catch(() => context.words.import.fileFailed(file.name));
    await search.run();
    await say(outcome);
  }

  context.notes.hide("backup");
  await Promise.all([search.run(), say("")]);
  const importing = item({ title: context.words.import.title, icon: Import, run: () => context.open("shelf/import") });
  const actions = h(
    "div",
    { class: "row" },
    button(words.backUp, async () => say(await saveBackup(context))),
    ...fileButton(words.restore, ([file]) => file && restore(file)),
  );
  return {
    title: words.title,
    tall: true,
    returned: search.run,
    body: h("div", {}, importing, empty, search.element, list, h("div", { class: "row" }, more), unreadable, advice),
    footer: h("div", {}, news, actions),
  };
}
