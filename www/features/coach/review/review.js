import { Check, List, MessagesSquare, Pencil, Play } from "lucide";
import { button } from "../../../shell/controls/button.js";
import { Numbers } from "../numbers/numbers.js";
import { everyMove, ROOM } from "./every-move.js";
import { graph } from "./graph.js";
import { Reviewer } from "./reviewer.js";
import { Tour } from "./tour.js";

/** @import { Action, Context, Side, View, WalkView } from "../../../types.js" */

/**
 * Talk it over. It opens on the coach's moments; every move, which needs no engine, and the numbers are a tap away.
 * @param {Context} context
 * @returns {View}
 */
export function reviewView(context) {
  const { t, send } = context;
  /** The walk as it was last drawn. @type {WalkView} */
  let walk;
  /** Whether people have chosen to go through the moves themselves. */
  let isStepping = false;
  let showsMoves = false;
  const tour = new Tour(context);
  const reviewer = new Reviewer(context, settled, { remembers: true });
  const numbers = new Numbers(context, reviewer);
  const moves = everyMove(context, reviewer, numbers, () => showsMoves);

  function settled() {
    // After a reload, people are left where they were, unless that is at a moment.
    const isAtStop = walk.at === 0 || reviewer.review?.moments.some(({ move }) => move === walk.at + 1);
    isStepping ||= !isAtStop || walk.numbers || context.takenOver;
    return reviewer.review && !isStepping ? toMoments() : context.draw();
  }

  async function toMoments() {
    isStepping = false;
    if (walk.numbers) await send({ numbers: false });
    return reviewer.review && tour.join(reviewer.review, reviewer.followUps, walk);
  }

  function toMoves() {
    isStepping = true;
    tour.leave();
  }

  /** @param {number} at */
  function goTo(at) {
    toMoves();
    return send({ go_to: at });
  }

  /**
   * The button that brings in the coach, or leads back to its moments.
   * @returns {Action}
   */
  function coachButton() {
    const look = { id: "coach", icon: MessagesSquare };
    if (walk.subject) return { ...look, label: t("review-moments"), primary: !!reviewer.review, run: toMoments };
    const run = () => {
      isStepping = false;
      return send("review");
    };
    return { ...look, label: t(walk.in_play ? "coach-ask" : "button-talk"), run };
  }

  return ({ view, board, mode }) => {
    walk = /** @type {WalkView} */ (view);
    const { at, game, study, subject } = walk;
    reviewer.follow(subject);
    numbers.follow(walk.numbers ? study : null);
    const { review, margins, failed } = reviewer;
    if (!review || walk.numbers) tour.leave();

    const isReplay = mode === "replay";
    const moments = review?.moments.map(({ move }) => move - 1) ?? [];
    const plot = graph(t, { at, moves: game.moves.length / 2, margins, moments, goTo });
    const canPlayOn = Boolean(board.turn) || board.outcome === "unfinished";
    const playOn = !isReplay && {
      id: "own",
      icon: Play,
      label: t("review-play-on"),
      disabled: !canPlayOn,
      run: () => send("play_from_here"),
    };
    const list = { id: "coach", icon: List, label: t("review-every-move"), run: toMoves };
    // A replay has nothing to go back to but its moves.
    const leave = () => send(isReplay ? { walk: game } : "leave");
    const done = (subject || !isReplay) && { id: "leave", icon: Check, label: t("review-done"), run: leave };

    const isWorking = Boolean(subject) && !review && !failed;
    /** @type {Side | undefined} */
    const coached =
      isWorking && !isStepping && !walk.numbers
        ? { heading: t("button-talk"), message: t("review-working"), actions: [] }
        : tour.side(walk, playOn);
    showsMoves = !coached;
    if (coached) return { extra: plot, ...coached, ...ROOM, actions: [...coached.actions, list, done] };

    const sketch = button({ icon: Pencil, label: t("button-sketch"), run: () => send("sketch") });
    const side = moves(study, { own: playOn, coach: game.moves !== "" && coachButton(), graph: plot, tool: sketch });
    return { ...side, ...ROOM, actions: [...side.actions, done] };
  };
}
