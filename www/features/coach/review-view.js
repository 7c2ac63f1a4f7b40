import { h, setAttribute, setText } from "../../dom.js";
import { narrator } from "../../words/narrator.js";
import { explainMoment, sayNumbers, sayStanding } from "./commentary.js";
import { describeSigns } from "./explain.js";
import { createGraph } from "./graph.js";
import { Review } from "./review.js";
import { stepButtons } from "./walk.js";

/** @import { Action, Context, GameData, View, WalkView } from "./context.js" */

/** In em. The board gives this up where the panels lie below it. */
const GRAPH_ROOM = 8;

/**
 * "Talk the game over": a walk with the coach's graph and comments.
 * @param {Context} context
 * @returns {View}
 */
export default function reviewView(context) {
  const graph = createGraph(context);
  const progress = h("progress");
  const summary = h("button", { type: "button", onclick: () => context.open("coach/summary", latest) });
  const extra = h(
    "div",
    { class: "review" },
    graph.element,
    h("div", { class: "caption" }, graph.legend, progress, summary),
  );
  /** @type {Review | undefined} */
  let latest;
  let wasLeft = false;

  function changed() {
    // A view is not told when it is left, so the work stops at its next result.
    const { view } = context.snapshot;
    wasLeft = view.kind !== "walk" || !view.reviewed;
    if (wasLeft) latest?.job.stop();
    else context.draw();
  }

  /** @param {GameData} game */
  function reviewOf(game) {
    if (!latest || JSON.stringify(latest.game) !== JSON.stringify(game)) {
      latest?.job.stop();
      latest = new Review(context, game, changed);
      latest.start();
    } else if (wasLeft && !latest.summary) {
      latest.start();
    }
    wasLeft = false;
    return latest;
  }

  /**
   * The one button that stops the coach, starts it again, or goes from moment to moment.
   * @param {Review} review
   * @param {number} at
   * @returns {Action}
   */
  function mainButton(review, at) {
    const words = context.words.review;
    const { job, moments } = review;
    if (job.state === "done") {
      const next = moments.find((moment) => moment > at) ?? moments[0];
      const run = () => (next === undefined ? context.say(words.noTurningPoints) : context.send({ go_to: next }));
      return { id: "coach", label: words.nextMoment, primary: true, run };
    }
    const working = job.state === "working";
    const run = () => {
      if (working) job.stop();
      else review.start();
      context.draw();
    };
    const label = { working: words.cancel, idle: words.resume, failed: context.common.retry }[job.state];
    return { id: "coach", label, primary: !working, run };
  }

  return (snapshot) => {
    const walk = /** @type {WalkView} */ (snapshot.view);
    const { at, game } = walk;
    const { review: words, walk: walkWords } = context.words;
    const tell = narrator(context);
    const review = reviewOf(game);
    const { state } = review.job;

    graph.update(review, at);
    setAttribute(progress, "aria-label", words.progress);
    setAttribute(progress, "max", review.moves + 1);
    progress.value = review.notes.length;
    progress.hidden = state === "done";
    summary.hidden = state !== "done";
    setText(summary, words.summary);

    const note = review.notes[at];
    const moment = explainMoment(context, review, at);
    const news = {
      working: words.working,
      idle: words.canceled,
      failed: context.common.engineFailed,
      done: words.ready,
    }[state];
    const standing = snapshot.board.outcome ? tell.turn() : note && at > 0 ? sayStanding(context, note) : "";
    const usual = tell.join(
      at > 0 && walkWords.place(at, review.moves),
      standing,
      (!standing || state === "failed") && news,
    );

    const replay = snapshot.mode === "replay";
    const over = snapshot.board.outcome !== null && snapshot.board.outcome !== "unfinished";
    const tryAgain = { id: "tryAgain", label: words.tryAgain, dimmed: over, run: () => context.send("play_from_here") };
    const leave = { id: "leave", label: walkWords.leave, run: () => context.send(replay ? { walk: game } : "leave") };
    return {
      spoken: moment ? describeSigns(context, moment.signs) : at > 0 ? tell.story() : "",
      message: tell.join(moment?.text ?? usual, snapshot.settings.numbers && note && sayNumbers(context, note)),
      scene: moment?.signs,
      extra,
      extraRoom: GRAPH_ROOM,
      actions: [...stepButtons(context, walk), mainButton(review, at), ...(replay ? [] : [tryAgain]), leave],
    };
  };
}
