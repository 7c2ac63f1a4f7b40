import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { item } from "../../old-base/controls/list.js";

/** @import { Context, Intent, Sheet } from "./context.js" */

/**
 * Asks whether a link may undo moves of the live game.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function takebackSheet(context) {
  const { takeback: words, openOlder } = context.words;
  /** @param {Intent} intent */
  const answer = (intent) => () => {
    context.close();
    context.send(intent);
  };
  return {
    title: words.title,
    body: h(
      "div",
      {},
      h("p", {}, words.question),
      !context.snapshot.live.home && item({ title: openOlder, run: answer("open_older_link"), end: false }),
    ),
    footer: buttonRow(
      button(words.decline, answer({ answer_link: false })),
      button(words.allow, answer({ answer_link: true }), { primary: true }),
    ),
  };
}
