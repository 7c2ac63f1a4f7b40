import { Check, ChevronLeft, ChevronRight, List, MessagesSquare, Pencil, Play, RotateCw } from "lucide";
import { h, setAttribute } from "../../dom.js";
import { iconButton } from "../../old-base/controls/button.js";
import { narrator } from "../../words/narrator.js";
import { sayStanding } from "./commentary.js";
import { createGraph } from "./graph.js";
import { createNumbers, NUMBERS_ROOM } from "./numbers/numbers.js";
import { Reviewer } from "./reviewer.js";
import { Tour } from "./tour.js";

/** @import { Action, Context, Side, Snapshot, View, WalkView } from "./context.js" */

/** In em. The board gives this up where the panel lies below it. */
const CARD_AND_GRAPH_ROOM = 8;
const SLIDER_ROOM = 3;

/**
 * Talk it over: a walk through a game, which needs no engine, and over it the coach's tour of its moments.
 * @param {Context} context
 * @returns {View}
 */
export default function reviewView(context) {
  /** @type {Tour | undefined} */
  let tour;
  /** The walk as it was last drawn. @type {WalkView} */
  let walk;
  const reviewer = new Reviewer(
    context,
    () => {
      const { view } = context.snapshot;
      tour = reviewer.review && new Tour(context, reviewer.review, walk);
      // People who have begun to step through the game are left where they are, unless that is at a moment.
      const isAtStop = walk.at === 0 || reviewer.review?.moments.some(({ move }) => move === walk.at + 1);
      if (tour && view.kind === "walk" && isAtStop && !walk.study && !context.takenOver) tour.join(walk.at);
      else context.draw();
    },
    "walk",
  );

  /** @param {number} at */
  function goTo(at) {
    tour?.leave();
    context.send({ go_to: at });
  }
  const graph = createGraph(context, goTo);
  const everyMove = iconButton(List, "", () => context.open("coach/moves", reviewer.review));
  const numbers = createNumbers(context, reviewer);
  const strip = h("div", { class: "graph" }, graph.element, everyMove, numbers.toggle);
  const extra = h("div", { class: "study" }, numbers.element, strip);

  /**
   * The button that brings in the coach, or leads back to its moments.
   * @returns {Action}
   */
  function coachButton() {
    const { common, words } = context;
    const look = { id: "coach", icon: MessagesSquare };
    if (!walk.reviewed) {
      const { in_progress, game } = context.snapshot.live;
      const isLive = context.snapshot.mode !== "replay" && in_progress && game.moves === walk.game.moves;
      const label = isLive ? words.compare.ask : common.button.talk;
      return { ...look, label, run: () => context.send("review") };
    }
    if (!reviewer.failed) {
      return { ...look, label: words.review.moments, primary: !!tour, dimmed: !tour, run: () => tour?.join(walk.at) };
    }
    const run = () => {
      reviewer.retry();
      context.draw();
    };
    return { ...look, icon: RotateCw, label: common.retry, primary: true, run };
  }

  /**
   * @param {Snapshot} snapshot
   * @param {number} moves
   * @returns {Side}
   */
  function stepping({ board }, moves) {
    const { words, common } = context;
    const tell = narrator(context);
    const { at, reviewed } = walk;
    const { review } = reviewer;
    /** @type {(id: "back" | "next", icon: Action["icon"], to: number) => Action} */
    const step = (id, icon, to) => {
      const dimmed = to < 0 || to > moves;
      return { id, icon, label: words.walk[id], dimmed, repeats: true, run: () => dimmed || goTo(to) };
    };
    const standing = review && !board.outcome ? sayStanding(context, review, at) : tell.turn();
    const news = reviewer.failed ? common.engineFailed : reviewed && !review && words.review.working;
    return {
      eyebrow: words.walk.place(at, moves),
      spoken: at > 0 ? tell.story() : "",
      message: news || (at === 0 ? words.walk.start : standing),
      actions: [
        step("back", ChevronLeft, at - 1),
        step("next", ChevronRight, at + 1),
        ...(moves > 0 ? [coachButton()] : []),
        { id: "sketch", icon: Pencil, label: common.button.sketch, run: () => context.send("sketch") },
      ],
    };
  }

  return (snapshot) => {
    walk = /** @type {WalkView} */ (snapshot.view);
    const { words } = context;
    const { at, game, reviewed } = walk;
    const moves = game.moves.length / 2;
    reviewer.follow(walk);
    if (!reviewer.review) tour = undefined;

    const moments = reviewer.review?.moments.map(({ move }) => move - 1) ?? [];
    graph.update({ at, moves }, reviewer.margins, moments);
    setAttribute(strip, "data-plain", !reviewed);
    everyMove.hidden = Boolean(walk.study);
    for (const name of ["aria-label", "title"]) setAttribute(everyMove, name, words.moves.title);

    const isReplay = snapshot.mode === "replay";
    const playOn = { id: "playOn", icon: Play, label: words.review.playOn, run: () => context.send("play_from_here") };
    if (walk.study) tour?.leave();
    const side =
      numbers.side(walk.study, isReplay ? undefined : { ...playOn, dimmed: !snapshot.board.turn }) ??
      tour?.side(walk) ??
      stepping(snapshot, moves);
    // A replay has nothing to go back to but the plain walk.
    const run = () => {
      // Coming back starts the tour afresh.
      reviewer.follow({ ...walk, reviewed: false });
      context.send(isReplay ? { walk: game } : "leave");
    };
    const done = isReplay && !reviewed ? [] : [{ id: "leave", icon: Check, label: words.walk.leave, run }];
    return {
      ...side,
      extra,
      extraRoom: walk.study ? NUMBERS_ROOM : reviewed ? CARD_AND_GRAPH_ROOM : SLIDER_ROOM,
      actions: [...side.actions, ...done],
    };
  };
}
