import { askCoach } from "../coach/engine.js";
import { Errand } from "../coach/errand.js";
import { explain } from "../coach/explain.js";
import { h, setText } from "../dom.js";
import { label, narrator, other } from "../views/narrator.js";
import { button } from "./form.js";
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

  const body = h("div", { class: "side-by-side" }, ...sketch.comparison.map(column));
  return { title: words.title, body, ...coachsView(app, sketch) };
}

/**
 * A button that asks which move is better, and the place for the answer.
 * @param {App} app
 * @param {SketchView} sketch
 * @returns {Partial<Sheet>}
 */
function coachsView(app, { game, comparison }) {
  const { coach, table } = app.words;
  const moves = comparison.map(({ played }) => played.square);
  const answer = h("p", { "aria-live": "polite", tabindex: -1 });
  const errand = new Errand(app, () => {
    if (errand.state !== "failed") return;
    setText(answer, table.engineFailed);
    offer(table.retry, think);
  });
  const footer = h("div", { class: "row verdict" }, answer);

  /** @type {(text: string, run: () => unknown) => void} */
  function offer(text, run) {
    const offered = button(text, () => {
      answer.focus();
      offered.remove();
      run();
    });
    footer.append(offered);
  }

  function think() {
    setText(answer, coach.thinking);
    errand.start(async (signal) => {
      const { better } = await askCoach("compare", { game, moves }, signal);
      if (!better) return setText(answer, coach.compare.close);
      const worse = moves.find((square) => square !== better.square) ?? "";
      const { text } = explain(app, app.snapshot.board.turn ?? "dark", better);
      setText(answer, narrator(app).join(coach.compare.prefers(label(better.square), label(worse)), text));
    });
  }

  offer(coach.compare.ask, () => {
    app.send("consult");
    const refusal = narrator(app).notice();
    if (refusal) setText(answer, refusal);
    else think();
  });
  return { footer, closed: () => errand.stop() };
}
