import { h } from "../dom.js";
import { label, narrator, other } from "../views/narrator.js";
import { smallBoard } from "./small-board.js";

/** @import { App, Candidate, Sheet, SketchView } from "../types.js" */

/**
 * Two moves side by side, with the replies and the corners that each one opens.
 * @param {App} app
 * @param {SketchView} sketch
 * @returns {Sheet}
 */
export default function compareSheet(app, sketch) {
  const words = app.words.views.compare;
  const tell = narrator(app);

  /** @param {Candidate} candidate */
  function column({ played, cells, replies, corners }) {
    const replier = other(played.player);
    const scene = { cells, last: [played.square], dots: replies, darkToMove: replier === "dark", boxes: corners };
    const facts = [
      words.flips(played.flipped.length),
      replies.length > 0
        ? words.replies(tell.name(replier), replies.length, tell.list(replies))
        : words.noReply(tell.name(replier)),
      corners.length > 0 ? words.corners(tell.list(corners)) : words.noCorner,
    ];
    return h(
      "section",
      {},
      h("h3", {}, label(played.square)),
      smallBoard(app, scene, words.after(label(played.square))),
      h("ul", {}, ...facts.map((fact) => h("li", {}, fact))),
    );
  }

  return { title: words.title, body: h("div", { class: "side-by-side" }, ...sketch.comparison.map(column)) };
}
