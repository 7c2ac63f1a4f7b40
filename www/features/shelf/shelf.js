import { BookUser, Import, Trash2 } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow, fileButton } from "../../old-base/controls/button.js";
import { callout, newsLine } from "../../old-base/controls/text.js";
import { canInstall } from "../../platform/home-screen.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { searchBox } from "./game-list.js";
import { countUnreadable, putBack, suggestion } from "./games.js";
import { gameRows } from "./rows.js";
import { troubleText } from "./safety.js";

/** @import { Context, Listed, Sheet } from "./context.js" */

/** Games that were left in play must not push the finished ones out of sight. */
const UNFINISHED_AT_ONCE = 5;

/**
 * Every game kept on this device: first those in play, then the rest by day.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function shelfSheet(context) {
  const words = context.words.shelf;
  const advice = h("div");
  const news = newsLine();
  const undo = h("div");
  const empty = h("p", {}, words.empty);
  const unreadable = h("p", { class: "hint" });
  const sections = [
    gameRows(context, "waiting", { heading: words.waiting, deleted }),
    gameRows(context, "unfinished", { heading: words.unfinished, page: UNFINISHED_AT_ONCE, deleted }),
    gameRows(context, "past", { deleted }),
  ];
  const search = searchBox(context, load);

  /** @param {string} query */
  async function load(query) {
    const counts = await Promise.all(sections.map((section) => section.load(query)));
    if (query !== search.input.value) return;
    // A long shelf is not read to its end just to be counted.
    const total = counts.reduce((sum, count) => (sum === undefined || count === undefined ? undefined : sum + count));
    empty.hidden = total !== 0 || query !== "";
    search.element.hidden = !empty.hidden;
    search.sayCount(query === "" ? undefined : total);
  }

  /** @param {Listed} game */
  function deleted({ id }) {
    const offer = button(words.undo, async () => {
      await putBack(id);
      await search.run();
      say(words.broughtBack);
      search.input.closest("[role=dialog]")?.querySelector("h2")?.focus();
    });
    setText(news, words.deleted);
    undo.replaceChildren(offer);
    offer.focus();
  }

  /** @param {string} text */
  async function say(text) {
    setText(news, text);
    undo.replaceChildren();
    const [due, damaged] = await Promise.all([suggestion(canInstall(context)), countUnreadable()]);
    const trouble = troubleText(context);
    advice.replaceChildren(trouble ? callout(trouble, { warning: true }) : due ? callout(words.suggestion[due]) : "");
    unreadable.textContent = damaged > 0 ? words.unreadable(damaged) : "";
  }

  /** @param {File} file */
  async function restore(file) {
    setText(news, words.restoring);
    const outcome = await restoreBackup(context, file).catch(() => context.words.import.fileFailed(file.name));
    await search.run();
    await say(outcome);
  }

  context.notes.hide("backup");
  await Promise.all([search.run(), say("")]);
  const elsewhere = buttonRow(
    button(words.people, () => context.open("people/everyone"), { icon: BookUser }),
    button(context.words.import.title, () => context.open("shelf/import"), { icon: Import }),
    button(context.words.bin.title, () => context.open("shelf/deleted"), { icon: Trash2 }),
  );
  const actions = buttonRow(
    button(words.backUp, async () => say(await saveBackup(context))),
    ...fileButton(words.restore, ([file]) => file && restore(file)),
  );
  return {
    title: words.title,
    tall: true,
    returned() {
      say("");
      search.run();
    },
    body: h("div", {}, elsewhere, empty, search.element, ...sections.map(({ element }) => element), unreadable, advice),
    footer: h("div", {}, h("div", { class: "undoable" }, news, undo), actions),
  };
}
