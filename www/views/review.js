import { explainMoment, sayNumbers, sayStanding } from "../coach/commentary.js";
import { describeSigns } from "../coach/explain.js";
import { createGraph } from "../coach/graph.js";
import { Review } from "../coach/review.js";
import { h, setAttribute, setText } from "../dom.js";
import { viewName } from "./index.js";
import { narrator } from "./narrator.js";
import { stepButtons } from "./walk.js";

/** @import { Action, App, GameData, View, WalkView } from "../types.js" */

/** In CSS pixels. The board gives this up where the panels lie below it. */
const GRAPH_ROOM = 135;

/**
 * "Talk the game over": a walk with the coach's graph and comments.
 * @param {App} app
 * @returns {View}
 */
export default function reviewView(app) {
  const graph = createGraph(app);
  const progress = h("progress");
  const summary = h("button", { type: "button", onclick: () => app.open("summary", latest) });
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
    wasLeft = viewName(app.snapshot) !== "review";
    if (wasLeft) latest?.errand.stop();
    else app.draw();
  }

  /** @param {GameData} game */
  function reviewOf(game) {
    if (!latest || JSON.stringify(latest.game) !== JSON.stringify(game)) {
      latest?.errand.stop();
      latest = new Review(app, game, changed);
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
    const words = app.words.coach.review;
    const { errand, moments } = review;
    if (errand.state === "done") {
      const next = moments.find((moment) => moment > at) ?? moments[0];
      const run = () => (next === undefined ? app.screen.say(words.noTurningPoints) : app.send({ go_to: next }));
      return { id: "coach", label: words.nextMoment, primary: true, run };
    }
    const working = errand.state === "working";
    const run = () => {
      if (working) errand.stop();
      else review.start();
      app.draw();
    };
    const label = { working: words.cancel, idle: words.resume, failed: app.words.table.retry }[errand.state];
    return { id: "coach", label, primary: !working, run };
  }

  return (snapshot) => {
    const walk = /** @type {WalkView} */ (snapshot.view);
    const { at, game } = walk;
    const { coach, table, views } = app.words;
    const words = coach.review;
    const tell = narrator(app);
    const review = reviewOf(game);
    const { state } = review.errand;

    graph.update(review, at);
    setAttribute(progress, "aria-label", words.progress);
    setAttribute(progress, "max", review.moves + 1);
    progress.value = review.notes.length;
    progress.hidden = state === "done";
    summary.hidden = state !== "done";
    setText(summary, words.summary);

    const note = review.notes[at];
    const moment = explainMoment(app, review, at);
    const news = { working: words.working, idle: words.canceled, failed: table.engineFailed, done: words.ready }[state];
    const standing = snapshot.board.outcome ? tell.turn() : note && at > 0 ? sayStanding(app, note) : "";
    const usual = tell.join(
      at > 0 && views.walk.place(at, review.moves),
      standing,
      (!standing || state === "failed") && news,
    );

    const replay = snapshot.mode === "replay";
    const over = snapshot.board.outcome !== null && snapshot.board.outcome !== "unfinished";
    const tryAgain = { id: "tryAgain", label: words.tryAgain, dimmed: over, run: () => app.send("play_from_here") };
    const leave = { id: "leave", label: views.walk.leave, run: () => app.send(replay ? { walk: game } : "leave") };
    return {
      spoken: moment ? describeSigns(app, moment.signs) : at > 0 ? tell.story() : "",
      message: tell.join(moment?.text ?? usual, snapshot.settings.numbers && note && sayNumbers(app, note)),
      scene: moment?.signs,
      extra,
      extraRoom: GRAPH_ROOM,
      actions: [...stepButtons(app, walk), mainButton(review, at), ...(replay ? [] : [tryAgain]), leave],
    };
  };
}
