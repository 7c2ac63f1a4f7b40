// The lesson that needs no reading. The table knows its boards; this paces them, and points.
import { ArrowLeft, ArrowRight, Bot, Grid3x3, Play, RotateCcw, SkipForward, Users, Volume2, VolumeX, X } from "lucide";
import { LIGHT_MS, TURN_MS } from "../../board/move.js";
import { pilesAfter } from "../../board/stacking.js";
import { GUEST, learningOf } from "../../platform/learner.js";
import { localVoice } from "../../platform/voice.js";
import { label, narrator } from "../../words/narrator.js";

/** @import { Action, Chair, Choice, Context, LessonView, Side, View } from "../../types.js" */

/** By then a move's lines have lit up and turned, and that has been seen. */
const SEEN_MS = LIGHT_MS + TURN_MS + 1000;
/** After this long with no tap, the hand helps. */
const STUCK_MS = 8000;

/** Who was chosen in Learn for the lesson that is about to start on a board. @type {WeakMap<HTMLElement, string>} */
const pupils = new WeakMap();

/**
 * @param {Context} context
 * @param {string} person
 */
export function startLesson(context, person) {
  pupils.set(context.host, person);
  context.close();
  return context.send("lesson");
}

/**
 * Speaks the sentences on request. Unlike spoken moves, it lasts only for the lesson and leaves the sounds on.
 * @param {Context} context
 */
function createReader(context) {
  let isOn = false;
  const hush = () => isOn && speechSynthesis.cancel();
  context.signal.addEventListener("abort", hush);
  // Some browsers list their voices only a moment after they are first asked.
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", context.draw, { signal: context.signal });

  /** @param {string} text */
  function read(text) {
    const voice = isOn && localVoice(context.language);
    hush();
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }

  /** @type {(sentence: string) => Action | false} */
  const button = (sentence) =>
    !context.snapshot.settings.speak &&
    Boolean(localVoice(context.language)) && {
      id: "listen",
      label: context.t(isOn ? "learn-lesson-button-quiet" : "learn-lesson-button-listen"),
      icon: isOn ? VolumeX : Volume2,
      run() {
        hush();
        isOn = !isOn;
        read(sentence);
      },
    };
  return { read, button };
}

/**
 * The games that the lesson can end in. Whoever had sat down keeps their chair.
 * @param {Context} context
 * @param {string} [pupil]
 */
function gamesAfter(context, pupil) {
  const { t, snapshot } = context;
  /** @type {(id?: string | null) => Chair} */
  const chairOf = (id) => (id && id !== GUEST ? { person: id } : "guest");
  const { dark, light } = snapshot.live.people;

  /** @type {(chairs: { dark: Chair, light: Chair }, size: 6 | 8) => Promise<unknown>} */
  async function start(chairs, size) {
    /** @type {Choice[]} */
    const choices = [{ size }, { home: null }];
    if (chairs.light === "computer") choices.push({ level: "1" });
    const plan = { chairs, choices, before: snapshot.live.seating, from_position: false };
    return context.send({ sit_down: await context.hall.sit_down(plan) });
  }
  const neighbors = { dark: chairOf(dark), light: chairOf(light) };
  const computer = async () => start({ dark: chairOf((await learningOf(context, pupil)).id), light: "computer" }, 6);
  return {
    computer: { id: "computer", label: t("learn-lesson-button-computer"), icon: Bot, primary: true, run: computer },
    neighbor: { id: "neighbor", label: t("learn-lesson-button-neighbor"), icon: Users, run: () => start(neighbors, 6) },
    playOn: {
      id: "playOn",
      label: t("learn-lesson-button-play-on"),
      icon: Play,
      run: () => context.send("play_from_here"),
    },
    reset: { id: "reset", label: t("learn-lesson-button-reset"), icon: RotateCcw, run: () => start(neighbors, 8) },
  };
}

/**
 * @param {Context} context
 * @returns {View}
 */
export function lessonView(context) {
  const { t, send } = context;
  const pupil = pupils.get(context.host);
  pupils.delete(context.host);
  const reader = createReader(context);
  let shown = { key: "", step: -1, stage: "", cells: "" };
  /** Whether the wait that began with the last change is over. */
  let hasWaited = false;
  let pilesFrom = -Infinity;
  let timer = 0;
  context.signal.addEventListener("abort", () => clearTimeout(timer));

  async function noteFinish() {
    const { id } = await learningOf(context, pupil);
    await context.hall.add_learning(id, { item: "rules", attempts: 1, unaided: 1, finished: true, at: Date.now() });
  }

  /**
   * Starts the clock for whatever is to follow a change on the board.
   * @param {LessonView} lesson
   * @param {string} cells
   */
  function follow({ name, step, stage, next }, cells) {
    const before = shown;
    shown = { key: JSON.stringify([step, stage, next, cells]), step, stage, cells };
    if (shown.key === before.key) return;
    if (step !== before.step) reader.read(t(`learn-lesson-${name}`));
    const isJustOver = stage === "comparing" && step === before.step;
    pilesFrom = isJustOver ? pilesAfter(SEEN_MS) : -Infinity;
    if (stage === "done" && before.stage === "comparing") {
      noteFinish().catch(() => context.notes.show("learning", () => t("learn-not-saved")));
    }
    hasWaited = false;
    clearTimeout(timer);
    function waited() {
      hasWaited = true;
      return stage === "answering" && next && !context.takenOver ? send({ tap: next }) : context.draw();
    }
    timer = window.setTimeout(waited, stage === "finding" || stage === "comparing" ? STUCK_MS : SEEN_MS);
  }

  /**
   * @param {LessonView} lesson
   * @returns {Side["actions"]}
   */
  function actions({ name, step, steps, stage }) {
    const isDone = stage === "done";
    const leave = { id: "leave", label: t("learn-button-leave"), icon: X, run: () => send("leave") };
    const onward = { id: "onward", run: () => send({ go_to: step + 1 }) };
    const { computer, neighbor, playOn, reset } = gamesAfter(context, pupil);
    if (isDone && name === "full_board") return [playOn, reset, computer, neighbor, leave];
    if (isDone && name === "count") {
      return [computer, neighbor, { ...onward, label: t("learn-lesson-button-big-board"), icon: Grid3x3 }, leave];
    }
    return [
      reader.button(t(`learn-lesson-${name}`)),
      step > 0 && {
        id: "back",
        label: t("learn-lesson-button-back"),
        icon: ArrowLeft,
        run: () => send({ go_to: step - 1 }),
      },
      step < steps - 1 && {
        ...onward,
        label: t(isDone ? "learn-button-next" : "learn-button-skip"),
        icon: isDone ? ArrowRight : SkipForward,
        primary: isDone,
      },
      leave,
    ];
  }

  return ({ view, board, notice }) => {
    const lesson = /** @type {LessonView} */ (view);
    const { name, step, steps, stage, next } = lesson;
    follow(lesson, board.cells);
    const isPiled = name === "count" && board.outcome;
    // Between steps the hand asks for one more tap, so that a child can go on without the buttons.
    const leadsOn = stage === "done" && name !== "count" && name !== "full_board";
    const pointed = leadsOn ? hasWaited && board.last?.square : (lesson.points || hasWaited) && next;
    const tell = narrator(context);
    return {
      eyebrow: t("learn-lesson-place", { step: step + 1, steps }),
      spoken: t.join(
        board.last && tell.story(),
        board.passed && tell.turn(),
        stage === "comparing" && t("learn-lesson-piles"),
        stage === "done" && t("learn-lesson-done"),
        stage === "finding" && pointed && t("learn-lesson-hand", { square: label(pointed) }),
      ),
      // A refusal takes the place of the sentence.
      message: tell.notice()
        ? ""
        : t(notice?.kind === "shorter_pile" ? "learn-lesson-shorter-pile" : `learn-lesson-${name}`),
      actions: actions(lesson),
      scene: {
        lightsLines: true,
        boxes: lesson.boxes,
        hands: pointed && stage !== "answering" ? [pointed] : [],
        piles: isPiled ? { from: pilesFrom } : undefined,
      },
      tap: (square) => void (leadsOn ? hasWaited && send({ go_to: step + 1 }) : send({ tap: square })),
    };
  };
}
