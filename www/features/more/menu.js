import { h } from "../../dom.js";
import { isFramed, isInstallable } from "../../platform/place.js";
import { button } from "../../shell/controls/button.js";

/** @import { Context, Intent, ScreenName, Sheet } from "./context.js" */

/**
 * The menu behind "More".
 * @param {Context} context
 * @returns {Sheet}
 */
export default function moreSheet(context) {
  const { words: own, common } = context;
  const { live } = context.snapshot;

  /**
   * @param {string} label
   * @param {ScreenName} name
   */
  const opens = (label, name) => button(label, () => context.open(name));
  /**
   * @param {string} label
   * @param {Intent} intent
   */
  const sends = (label, intent) =>
    button(label, () => {
      context.close();
      context.send(intent);
    });
  /**
   * @param {string} title
   * @param {(HTMLElement | false)[]} entries
   */
  const group = (title, entries) => h("section", {}, h("h3", {}, title), h("div", { class: "menu" }, ...entries));

  const { button: labels } = common;
  const hasMoves = live.saved.game.moves !== "";
  const body = h(
    "div",
    {},
    group(own.learn, [sends(own.lesson, "lesson"), opens(own.about, "learn/about")]),
    group(own.thisGame, [
      opens(own.players, "people/players"),
      opens(own.agreed, "people/agreed"),
      opens(own.share, "share/link"),
      isFramed && button(own.ownTab, () => context.open("share/link", { ownTab: true })),
      live.in_progress && sends(labels.putAside, "put_aside"),
      live.in_progress && sends(own.stop, "stop"),
      live.saved.game.stopped && sends(labels.playOn, "play_on"),
      live.tally !== null && opens(labels.newGame, "people/agreement"),
      hasMoves && sends(labels.walk, { walk: null }),
      hasMoves && sends(own.review, "review"),
    ]),
    group(own.games, [
      opens(own.shelf, "shelf/shelf"),
      opens(own.importGames, "shelf/import"),
      opens(own.exportGame, "share/export"),
    ]),
    group(own.paper, [
      opens(own.kit, "paper/kit"),
      sends(own.editor, "edit"),
      opens(own.invitation, "paper/invitation"),
    ]),
    group(own.tablet, [
      opens(own.display, "settings/display"),
      opens(own.language, "settings/language"),
      isInstallable(context) && opens(own.offline, "hosting/offline"),
    ]),
    isInstallable(context) &&
      h("p", {}, h("a", { href: `add-to-your-site.html#lang=${context.language}` }, own.snippet)),
  );
  return { title: labels.more, body };
}
