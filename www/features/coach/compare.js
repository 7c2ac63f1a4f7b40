import { h, setText } from "../../dom.js";
import { button } from "../../old-base/controls/button.js";
import { smallBoard } from "../../old-base/controls/small-board.js";
import { sharedEngine } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { label, narrator, other } from "../../words/narrator.js";
import { explainMove } from "./explain.js";

/** @import { Context, Candidate, Sheet, SketchView } from "./context.js" */

/**
 * Two moves side by side, with the replies and the corners that each one opens.
 * @param {Context} context
 * @param {SketchView} sketch
 * @returns {Sheet}
 */
export default function compareSheet(context, sketch) {
  const words = context.words.compare;
  const tell = narrator(context);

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
      smallBoard(context, scene, words.after(label(played.square))),
      h("ul", {}, ...facts.map((fact) => h("li", {}, fact))),
    );
  }

  const body = h("div", { class: "side-by-side" }, ...sketch.comparison.map(column));
  return { title: words.title, body, ...coachsView(context, sketch) };
}

/**
 * A button that asks which move is better, and the place for the answer.
 * @param {Context} context
 * @param {SketchView} sketch
 * @returns {Partial<Sheet>}
 */
function coachsView(context, { game, comparison }) {
  const { words: coach, common } = context;
  const [one = "", another = ""] = comparison.map(({ played }) => played.square);
  const answer = h("p", { "aria-live": "polite", tabindex: -1 });
  const job = new EngineJob(context, () => {
    if (job.state !== "failed") return footer.querySelector("button")?.remove();
    setText(answer, common.engineFailed);
    offer(common.retry, think);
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
    job.start(async (signal) => {
      const { better } = await (await sharedEngine()).compare(game, one, another, { signal });
      if (!better) return setText(answer, coach.compare.close);
      const worse = better.square === one ? another : one;
      const { text } = explainMove(context, context.snapshot.board.turn ?? "dark", better);
      setText(answer, narrator(context).join(coach.compare.prefers(label(better.square), label(worse)), text));
    });
  }

  offer(coach.compare.ask, async () => {
    await context.send("consult");
    const refusal = narrator(context).notice();
    if (refusal) setText(answer, refusal);
    else think();
  });
  return { footer, closed: () => job.stop() };
}
