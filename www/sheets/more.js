import { h } from "../dom.js";
import { isFramed, isInstallable } from "../platform/place.js";
import { button } from "./form.js";

/** @import { App, Intent, Sheet } from "../types.js" */
/** @import { SheetName } from "./index.js" */

/**
 * The menu behind "More".
 * @param {App} app
 * @returns {Sheet}
 */
export default function moreSheet(app) {
  const { words } = app;
  const own = words.sheets.more;
  const { live } = app.snapshot;

  /**
   * @param {string} label
   * @param {SheetName} name
   */
  const opens = (label, name) => button(label, () => app.open(name));
  /**
   * @param {string} label
   * @param {Intent} intent
   */
  const sends = (label, intent) =>
    button(label, () => {
      app.close();
      app.send(intent);
    });
  /**
   * @param {string} title
   * @param {(HTMLElement | false)[]} entries
   */
  const group = (title, entries) => h("section", {}, h("h3", {}, title), h("div", { class: "menu" }, ...entries));

  const { button: labels } = words.table;
  const hasMoves = live.saved.game.moves !== "";
  const body = h(
    "div",
    {},
    group(own.learn, [sends(words.views.lesson.title, "lesson"), opens(words.sheets.about.title, "about")]),
    group(own.thisGame, [
      opens(own.players, "players"),
      opens(words.sheets.agreed.title, "agreed"),
      opens(words.links.share.title, "share"),
      isFramed && button(words.links.ownTab.title, () => app.open("share", { ownTab: true })),
      live.in_progress && sends(labels.putAside, "put_aside"),
      live.in_progress && sends(own.stop, "stop"),
      live.saved.game.stopped && sends(labels.playOn, "play_on"),
      live.tally !== null && opens(labels.newGame, "agreement"),
      hasMoves && sends(labels.walk, { walk: null }),
      hasMoves && sends(words.coach.review.title, "review"),
    ]),
    group(own.games, [
      opens(words.records.shelf.title, "shelf"),
      opens(words.records.import.title, "import"),
      opens(words.records.export.title, "export"),
    ]),
    group(own.paper, [
      opens(words.paper.title, "paper"),
      sends(words.views.editor.title, "edit"),
      opens(words.paper.invitation.title, "invitation"),
    ]),
    group(own.tablet, [
      opens(words.sheets.display.title, "display"),
      opens(words.sheets.language.title, "language"),
      isInstallable(app) && opens(words.hosting.offline.title, "offline"),
    ]),
    isInstallable(app) &&
      h("p", {}, h("a", { href: `add-to-your-site.html#lang=${app.language}` }, words.hosting.snippet.title)),
  );
  return { title: labels.more, body };
}
