// The analysis board: what "Show the numbers" brings to Talk it over and to the sketch.
import { ChevronLeft, ChevronRight, CornerUpLeft, RotateCw } from "lucide";
import { h, setAttribute, setText } from "../../../dom.js";
import { label, narrator } from "../../../words/narrator.js";
import { watchAttention } from "./attention.js";
import { listenToArrows } from "./keys.js";
import { createLosses } from "./losses.js";
import { createMoveList } from "./move-list.js";
import { keyOf, Values } from "./values.js";

/** @import { Analysis } from "../../../engine/index.js" */
/** @import { Action, Context, Ply, Side, StudyView } from "../context.js" */
/** @import { Reviewer } from "../reviewer.js" */
/** @import { Step } from "./keys.js" */

/** In em. The board gives this up where the panel lies below it. */
export const NUMBERS_ROOM = 9;
/** A search of more positions than this knows better than the review. */
const REVIEW_NODES = 300_000;

/** @param {number} discs */
const signed = (discs) => (discs > 0 ? `+${discs}` : discs < 0 ? `−${-discs}` : "0");

/**
 * @param {Context} context
 * @param {Reviewer} reviewer has the review of the game that is studied
 */
export function createNumbers(context, reviewer) {
  /** Set while the numbers are shown. @type {StudyView | null} */
  let study = null;
  /** Where the switch was turned on. The numbers are explained until the board moves on. */
  let first = "";

  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", onchange: () => context.send({ numbers: box.checked }) });
  const boxLabel = h("b");
  const toggle = h("label", { class: "item switch" }, boxLabel, box);
  const [about, line, keys] = [h("small"), h("span"), h("p", { class: "unseen" })];
  const bestLine = h(
    "button",
    { type: "button", class: "best-line", "data-repeats": true, onclick: () => take("best") },
    about,
    " ",
    line,
  );
  const moveList = createMoveList(context, (moves) => jump(moves));
  const losses = createLosses(context);
  const element = h("div", { class: "numbers" }, bestLine, moveList.element, keys);

  const isShown = () => study !== null && element.isConnected;
  const refresh = () => (isShown() ? context.draw() : values.stop());
  const values = new Values(context, refresh);
  const isLookedAt = watchAttention(context, isShown, refresh);
  listenToArrows(context, isShown, take);

  /** @type {(moves: string, count?: number) => unknown} */
  const jump = (moves, count = moves.length / 2) => context.send({ jump: [moves, count] });

  /** @param {Step} step */
  function take(step) {
    if (!study) return;
    const { shown, line: whole, at } = study;
    const count = shown.moves.length / 2;
    if (step === "best") {
      const best = values.of(shown)?.line;
      return best && jump(shown.moves + best.join(""), count + 1);
    }
    const to = { back: count - 1, next: count + 1, start: 0, end: whole.length / 2, toGame: at }[step];
    if (to !== count && to >= 0 && to <= whole.length / 2) jump(whole, to);
  }

  /**
   * In whole discs, by the deepest search that there has been, so that the list agrees with the board.
   * @param {Ply} ply
   */
  function lossOf({ moves, aside, stage }) {
    if (!study || !stage) return undefined;
    const before = values.of({ ...study.game, moves: moves.slice(0, -2) });
    const own = before?.moves?.find(({ move }) => moves.endsWith(move));
    const reviewed = aside ? undefined : reviewer.review?.moves[moves.length / 2 - 1]?.loss;
    if (before && own && (before.exact || before.nodes > REVIEW_NODES)) return before.score - own.score;
    return reviewed && Math.round(reviewed);
  }

  /**
   * @param {Analysis | undefined} found
   * @param {boolean} isPaused
   */
  function showLine(found, isPaused) {
    const words = context.words.numbers;
    const reach = found && (found.exact ? words.exact : words.depth(found.depth));
    setText(about, [words.bestLine, reach, isPaused && !found?.exact && words.paused].filter(Boolean).join(" · "));
    const waiting = context.snapshot.board.turn ? "…" : "–";
    setText(line, found ? [signed(found.score), ...found.line.map(label)].join(" ") : waiting);
    setAttribute(bestLine, "aria-disabled", !found && "true");
  }

  /**
   * @param {StudyView} shownStudy
   * @param {Action | undefined} own the view's button, which a side line puts the way back in place of
   * @returns {Action[]}
   */
  function buttons({ shown, line: whole, at }, own) {
    const { words, common } = context;
    const count = shown.moves.length / 2;
    /** @type {(id: "back" | "next", icon: Action["icon"], dimmed: boolean) => Action} */
    const step = (id, icon, dimmed) => ({
      id,
      icon,
      label: words.walk[id],
      dimmed,
      repeats: true,
      run: () => take(id),
    });
    const toGame = { id: "toGame", icon: CornerUpLeft, label: words.numbers.toGame, run: () => take("toGame") };
    const again = () => {
      values.stop();
      reviewer.retry();
      context.draw();
    };
    const retry = { id: "retry", icon: RotateCw, label: common.retry, run: again };
    const third = values.failed || reviewer.failed ? retry : count > at ? toGame : own;
    return [
      step("back", ChevronLeft, count === 0),
      step("next", ChevronRight, shown.moves === whole),
      // It keeps one id, and so the focus.
      ...(third ? [{ ...third, id: own?.id ?? "toGame" }] : []),
    ];
  }

  return {
    toggle,
    element,

    /**
     * Keeps the switch in step and, while it is on, says what stands beside the board.
     * @param {StudyView | null} latest
     * @param {Action} [own]
     * @returns {Side | undefined}
     */
    side(latest, own) {
      const { words: coach, common, snapshot } = context;
      const words = coach.numbers;
      if (latest && !study) first = keyOf(latest.shown);
      study = latest;
      setText(boxLabel, words.label);
      box.checked = study !== null;
      element.hidden = !study;
      const isPaused = !study || !isLookedAt();
      if (!study || isPaused || !snapshot.board.turn) values.stop();
      else values.search(study, !reviewer.review && !reviewer.failed);
      if (!study) return undefined;

      const { game, shown, at, opening } = study;
      const found = values.of(shown);
      const tell = narrator(context);
      const isAside = shown.moves.length / 2 > at;
      const played = isAside ? "" : game.moves.slice(2 * at, 2 * at + 2);
      const resigned = !isAside && !played && game.resigned && common.earlyEnd.resigned(tell.name(game.resigned));
      const place = isAside ? words.sideLine(at + 1) : coach.walk.place(at, game.moves.length / 2);
      if (keyOf(shown) !== first) first = "";
      const news = values.failed || reviewer.failed ? common.engineFailed : first && words.legend;
      showLine(found, isPaused);
      moveList.update(study, lossOf);
      setText(keys, words.keys);

      const signs = (found?.moves ?? []).map(({ move: square, score }) => {
        const [text, exact, best] = [signed(score), Boolean(found?.exact), score === found?.score];
        const spoken = [(exact ? words.exactly : words.about)(text), best && words.best].filter(Boolean).join(", ");
        return { square, text, exact, best, spoken };
      });
      return {
        banner: game.moves ? losses(study, reviewer.review && lossOf) : undefined,
        eyebrow: [place, opening && coach.openings[opening]].filter(Boolean).join(" · "),
        spoken: tell.story(),
        message: tell.join(tell.turn(), news || resigned || (played && words.played(label(played)))),
        scene: {
          values: signs,
          boxes: played ? [played] : [],
          dots: found ? [] : snapshot.board.legal.map(({ square }) => square),
        },
        actions: buttons(study, own),
      };
    },
  };
}
