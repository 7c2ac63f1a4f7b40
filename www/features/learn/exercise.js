// One board to solve, over the live game: a puzzle, a board of a chapter, or a person's own moment.
import { ArrowRight, Eye, Lightbulb, Play, RotateCcw, Share, SkipForward, X } from "lucide";
import { playOut } from "../../board/sequence.js";
import { localDay } from "../../platform/day.js";
import { openLearner } from "../../platform/learner.js";
import { Demonstration } from "../../shell/controls/demonstration.js";
import { watchTheClock, weekRow } from "../../shell/controls/week.js";
import { narrator, withBoard } from "../../words/narrator.js";
import { nameOf } from "../../words/people.js";
import { colors, EXTRA_ROOM, telling } from "./telling.js";

/** @import { Context, Exercise, Idea, LearnRequest, NotFound, PuzzleWeek, Side, View } from "../../types.js" */

/**
 * @typedef {object} Wish what to show; with nothing, the day's puzzle
 * @property {string | null} [name] a puzzle's id or day
 * @property {Idea | "any"} [theme] a puzzle to suit the person
 * @property {LearnRequest} [request] anything else
 * @property {string} [person]
 */

/** A longer name is cut short in a message. */
const LONGEST_NAME = 40;
/** Someone who is solving at midnight keeps their puzzle until they have left it alone for this long. */
const LEFT_ALONE_MS = 10 * 60_000;

/**
 * @param {Context} context
 * @param {Wish} [wish]
 * @returns {Promise<View>}
 */
export async function exerciseView(context, wish) {
  const { t } = context;
  const { name, theme, request } = wish ?? {};
  const { learner, person, id } = await openLearner(context, wish?.person);
  let playing = new AbortController();
  context.signal.addEventListener("abort", () => {
    playing.abort();
    learner.free();
  });

  /** @type {(request: LearnRequest) => { Ok?: Exercise, Err?: NotFound }} */
  const send = (request) => learner.send(JSON.stringify(request));
  /** @returns {LearnRequest} */
  const another = () => ({
    another: { theme: theme === "any" ? null : (theme ?? null), chance: Math.floor(Math.random() * 2 ** 32) },
  });
  let day = localDay();
  const first = send(request ?? (theme ? another() : { puzzle: name?.trim() || day }));
  let exercise = /** @type {Exercise} */ (first.Ok ?? send({ puzzle: day }).Ok);
  let missing = first.Err === "unknown_id" || first.Err === "bad_day" ? first.Err : undefined;
  /** It trails the exercise while a tap's moves are shown one after another. */
  let board = exercise.board;
  let touchedAt = 0;
  /** The last gain, on its way to the store. @type {Promise<unknown> | undefined} */
  let saving;
  const demonstration = new Demonstration(context);

  if (!first.Ok || !(request || theme || name?.trim())) {
    watchTheClock(context, () => {
      if (localDay() === day || Date.now() - touchedAt < LEFT_ALONE_MS) return context.draw();
      day = localDay();
      act({ puzzle: day });
    });
  }

  /** @param {LearnRequest} request */
  function act(request) {
    const next = send(request).Ok;
    if (!next) return backToLearn();
    [exercise, missing, touchedAt] = [next, undefined, Date.now()];
    playing.abort();
    playing = new AbortController();
    demonstration.stop();
    playOut([...next.passing, next.board], show, playing.signal);
    if (next.stage.kind === "astray" && next.showing?.speaks_for_itself) demonstrate();
    // The next tap must not wait for the store, nor be lost to it.
    if (next.gain) saving = context.hall.add_learning(id, next.gain).catch(notSaved);
  }

  /** After a wrong try, the better move is kept back. */
  function demonstrate() {
    const { showing, stage } = exercise;
    if (!showing) return;
    const { game, moves, consequence } = showing;
    demonstration.start(game, moves, stage.kind === "astray" ? ["weaker"] : undefined, consequence);
  }

  /** @param {Exercise["board"]} step */
  function show(step) {
    board = step;
    context.draw();
  }

  /** @param {unknown} error */
  function notSaved(error) {
    console.warn(error);
    context.notes.show("learning", () => t("learn-not-saved"));
  }

  function backToLearn() {
    context.leave();
    return context.open("learn/home", { person: id });
  }

  async function moveOn() {
    const { source } = exercise;
    if (source.kind === "puzzle") return act(another());
    if (source.kind === "moment") return source.others_due > 0 ? act("moment") : backToLearn();
    const { chapter, board, boards } = source;
    if (board + 1 < boards) return act({ chapter: { chapter, board: board + 1 } });
    await saving;
    return context.open("learn/takeaway", { chapter, person: id });
  }

  /** @returns {Side["actions"]} */
  function actions() {
    const { source, stage, next_help: help, showing } = exercise;
    const isSolved = stage.kind === "solved";
    const onward = source.kind === "puzzle" ? "another" : isSolved ? "next" : "skip";
    return [
      stage.kind === "astray" && {
        id: "retry",
        label: t("learn-button-retry"),
        icon: RotateCcw,
        primary: true,
        run: () => act("retry"),
      },
      showing &&
        (!demonstration.wanted || demonstration.failed) && {
          id: "show",
          label: t(isSolved ? "learn-button-why" : "play-out-show"),
          icon: Play,
          run: demonstrate,
        },
      help && {
        id: "help",
        label: t(help === "hint" ? "learn-button-hint" : "learn-button-answer"),
        icon: help === "hint" ? Lightbulb : Eye,
        run: () => act("help"),
      },
      {
        id: "onward",
        label: t(`learn-button-${onward}`),
        icon: isSolved ? ArrowRight : SkipForward,
        primary: isSolved,
        run: moveOn,
      },
      { id: "leave", label: t("learn-button-leave"), icon: X, run: context.leave },
    ];
  }

  /** @param {boolean} isTodays */
  function headings(isTodays) {
    const { source, goal, solver, stage } = exercise;
    if (source.kind === "chapter") {
      const eyebrow = t("learn-place", { board: source.board + 1, boards: source.boards });
      return { eyebrow, heading: t(`learn-course-${source.chapter}-title`) };
    }
    const heading =
      stage.kind === "solved" ? t("learn-solved") : t(`learn-goal-${goal}`, { player: t(`player-${solver}`) });
    if (source.kind === "moment") return { eyebrow: t("learn-own-games"), heading };
    return {
      eyebrow: `${t(isTodays ? "learn-today" : "learn-puzzle")} · ${t("learn-grade", { grade: source.grade })}`,
      heading,
    };
  }

  /**
   * Today's puzzle once it has been solved, now or on an earlier visit.
   * @param {Side} side
   * @param {PuzzleWeek} week
   * @param {boolean} isUntouched
   * @returns {Side}
   */
  function withTheWeek(side, week, isUntouched) {
    const share = () => context.open("learn/result", { day: localDay(), week });
    return {
      ...side,
      banner: weekRow(context, week),
      heading: t("learn-solved"),
      message: t.join(isUntouched ? t("learn-solved-before") : side.message, t("learn-tomorrow")),
      actions: [
        !context.visit && { id: "share", label: t("learn-button-share"), icon: Share, run: share },
        ...side.actions,
      ],
    };
  }

  return (snapshot) => {
    const { stage, solver, moves, item } = exercise;
    /** @type {PuzzleWeek} */
    const week = learner.week(localDay());
    const names = { dark: null, light: null, [solver]: person && nameOf(t, person) };
    const story = moves.length > 0 && narrator({ snapshot: withBoard(snapshot, exercise.board, names), t }).story();
    const isUntouched = stage.kind === "asking" && stage.help === "none" && !exercise.under_way;
    const apology = missing && t(`learn-not-found-${missing}`, { name: name?.slice(0, LONGEST_NAME) ?? "" });
    /** @type {Side} */
    const side = {
      ...headings(item === week.puzzle),
      board,
      names,
      spoken: story || "",
      message: t.join(apology, telling(t, exercise)),
      actions: actions(),
      extraRoom: EXTRA_ROOM,
      scene: { boxes: board.marks, marks: [] },
      tap: (square) => act({ tap: square }),
    };
    const shown = demonstration.side({ ...colors(t), ...(person && { [solver]: nameOf(t, person) }) });
    if (shown) return { ...side, spoken: "", ...shown, tap: () => act("retry") };
    const isAtRest = stage.kind === "solved" || (isUntouched && !missing && !exercise.refusal);
    return item === week.puzzle && week.solved[week.today] && isAtRest ? withTheWeek(side, week, isUntouched) : side;
  };
}
