// One board to solve, over the live game: a puzzle, a board of a chapter, or a person's own moment.
import { ArrowRight, Eye, GraduationCap, Lightbulb, RotateCcw, SkipForward, X } from "lucide";
import { localDay } from "../../platform/day.js";
import { narrator, withBoard } from "../../words/narrator.js";
import { openLearner } from "./learner.js";
import { currentPerson, nameOf } from "./person.js";
import { keepRecord } from "./progress.js";
import { telling } from "./telling.js";

/** @import { Action, Context, Exercise, Idea, NotFound, LearnRequest, View } from "./context.js" */

/**
 * @typedef {object} Wish what to show; with nothing, the day's puzzle
 * @property {string | null} [name] a puzzle's id or day
 * @property {Idea | "any"} [theme] a puzzle to suit the person
 * @property {LearnRequest} [request] anything else
 * @property {string} [person]
 */

/** Long enough to see one move before the reply to it. */
const MOVE_MS = 700;
/** A longer name is cut short in a message. */
const LONGEST_NAME = 40;

/**
 * @param {Context} context
 * @param {Wish | undefined} wish
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export default async function exerciseView(context, wish, signal) {
  const { name, theme, request, person = await currentPerson(context) } = wish ?? {};
  const [learner, solverName] = await Promise.all([openLearner(person), nameOf(person)]);
  let timer = 0;
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    learner.free();
  });

  /** @type {(request: LearnRequest) => { Ok?: Exercise, Err?: NotFound }} */
  const send = (request) => learner.send(JSON.stringify(request));
  /** @returns {LearnRequest} */
  const another = () => ({
    another: { theme: theme === "any" ? null : (theme ?? null), chance: Math.floor(Math.random() * 2 ** 32) },
  });
  const daily = /** @type {Exercise} */ (send({ puzzle: localDay() }).Ok);
  const first = send(request ?? (theme ? another() : { puzzle: name?.trim() || localDay() }));
  let exercise = first.Ok ?? daily;
  let missing = first.Err === "unknown_id" || first.Err === "bad_day" ? first.Err : undefined;

  /** Shows the last tap's moves one after another. */
  function draw() {
    clearTimeout(timer);
    context.draw();
    if (exercise.passing.length === 0) return;
    timer = window.setTimeout(() => {
      exercise.passing.shift();
      draw();
    }, MOVE_MS);
  }

  /** @param {LearnRequest} request */
  function act(request) {
    const next = send(request).Ok;
    if (!next) return showLearn();
    [exercise, missing] = [next, undefined];
    if (next.record) keepRecord(context, person, next.record);
    draw();
  }

  const showLearn = () => context.open("learn/home", { person });

  function moveOn() {
    const { source } = exercise;
    if (source.kind === "puzzle") return act(another());
    if (source.kind === "moment") return source.others_due > 0 ? act("moment") : showLearn();
    const { idea, board, boards, next_chapter: next } = source;
    if (board + 1 < boards) return act({ chapter: { idea, board: board + 1 } });
    return context.open("learn/takeaway", { theme: idea, next, person });
  }

  /** @returns {Action[]} */
  function actions() {
    const { button } = context.words.trainer;
    const { source, stage, next_help: help } = exercise;
    const solved = stage.kind === "solved";
    const onward = source.kind === "puzzle" ? button.another : solved ? button.next : button.skip;
    return [
      stage.kind === "astray" && {
        id: "retry",
        label: button.retry,
        icon: RotateCcw,
        primary: true,
        run: () => act("retry"),
      },
      help && {
        id: "help",
        label: help === "hint" ? button.hint : button.answer,
        icon: help === "hint" ? Lightbulb : Eye,
        run: () => act("help"),
      },
      { id: "onward", label: onward, icon: solved ? ArrowRight : SkipForward, primary: solved, run: moveOn },
      { id: "learn", label: button.learn, icon: GraduationCap, run: showLearn },
      { id: "leave", label: button.leave, icon: X, run: () => context.leave() },
    ].filter((action) => !!action);
  }

  function headings() {
    const { words, common } = context;
    const { source, goal, solver, item } = exercise;
    const { trainer } = words;
    if (source.kind === "chapter") {
      return { eyebrow: trainer.place(source.board + 1, source.boards), heading: words.course[source.idea].title };
    }
    const heading = trainer.goal[goal](common.player[solver]);
    if (source.kind === "moment") return { eyebrow: trainer.ownGames, heading };
    return {
      eyebrow: `${item === daily.item ? trainer.today : trainer.puzzle} · ${trainer.grade(source.grade)}`,
      heading,
    };
  }

  return (snapshot) => {
    const { words, common } = context;
    const { eyebrow, heading } = headings();
    const board = exercise.passing[0] ?? exercise.board;
    const names = { dark: null, light: null, [exercise.solver]: solverName };
    const tell = narrator({ snapshot: withBoard(snapshot, exercise.board, names), t: context.t });
    const isNew = exercise.stage.kind === "asking" && exercise.stage.help === "none" && !exercise.under_way;
    const apology = missing && words.trainer.notFound[missing](name?.slice(0, LONGEST_NAME) ?? "");
    return {
      eyebrow,
      heading,
      board,
      names,
      spoken: isNew
        ? words.trainer.youAre(common.player[exercise.solver])
        : exercise.moves.length > 0
          ? tell.story()
          : "",
      message: tell.join(apology, telling(context, exercise)),
      actions: actions(),
      extraRoom: 1.5,
      scene: { boxes: board.marks, marks: [] },
      tap: (square) => act({ tap: square }),
    };
  };
}
