import { ArrowLeft, ArrowRight, Check, GraduationCap, Play, RotateCcw, SkipForward, X } from "lucide";
import { narrator } from "../../words/narrator.js";
import { currentPerson } from "./person.js";
import { keepRecord } from "./progress.js";

/** @import { Action, Context, Intent, LessonView, View } from "./context.js" */

/** @type {Record<string, Action["icon"]>} */
const ICONS = {
  back: ArrowLeft,
  next: ArrowRight,
  skip: SkipForward,
  course: GraduationCap,
  playOn: Play,
  reset: RotateCcw,
  finish: Check,
  leave: X,
};

/**
 * @param {Context} context
 * @returns {View}
 */
export default function lessonView(context) {
  let wasFinished = false;
  async function recordFinish() {
    const record = { item: "rules", attempts: 1, unaided: 1, finished: true, at: Date.now() };
    keepRecord(context, await currentPerson(context), record);
  }
  async function playTheComputer() {
    await context.send("leave");
    context.open("coach/levels");
  }
  async function goOnToCourse() {
    await context.send("leave");
    context.open("learn/chapter", { theme: "grabbing" });
  }

  return (snapshot) => {
    const { name, step, steps, waiting } = /** @type {LessonView} */ (snapshot.view);
    const words = context.words.lesson;
    const text = words.steps[/** @type {keyof typeof words.steps} */ (name)];
    const answered = !waiting && snapshot.board.last !== null;

    /** @type {(id: keyof typeof words.button, intent: Intent, primary?: boolean) => Action} */
    const sends = (id, intent, primary = false) => ({
      id,
      label: words.button[id],
      primary,
      run: () => context.send(intent),
    });
    const last = step === steps - 1;
    const isFinished = last && answered;
    if (isFinished && !wasFinished) recordFinish();
    wasFinished = isFinished;
    const actions = [
      step > 0 && sends("back", { go_to: step - 1 }),
      !last && sends(waiting ? "skip" : "next", { go_to: step + 1 }, !waiting),
      isFinished && { id: "course", label: words.button.course, run: goOnToCourse },
      isFinished && { id: "computer", label: words.button.computer, run: playTheComputer },
      // The demonstration can become the real game, or the center can be reset for it.
      ...(name === "reply" && answered
        ? [sends("playOn", "play_from_here"), sends("reset", "put_aside")]
        : [sends(isFinished ? "finish" : "leave", "leave", isFinished)]),
    ];
    return {
      title: words.heading(step + 1, steps, text.title),
      spoken: answered ? narrator(context).story() : words.heading(step + 1, steps, text.title),
      message: answered ? text.after : text.before,
      actions: actions.filter((action) => action !== false).map((action) => ({ ...action, icon: ICONS[action.id] })),
      scene: { boxes: snapshot.board.marks, marks: [] },
    };
  };
}
