// The review's last stops: how the last habit has gone, and what to work on now.
import { GraduationCap, Puzzle } from "lucide";
import { button, buttonRow } from "../../../shell/controls/button.js";
import { narrator } from "../../../words/narrator.js";
import { BARE } from "../explain.js";

/** @import { Context, FollowUp, Habit, Player, Side, Subject } from "../../../types.js" */

/**
 * @param {Context} context
 * @param {FollowUp} followUp
 */
const sayCount = ({ t }, { idea, now, before, trend }) =>
  t(idea === "grabbing" ? "since-grabbed" : "since-slipped", { ...now, trend: t(`since-${trend}`, before) });

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {Player} player
 * @param {FollowUp} followUp
 * @returns {Side}
 */
export function followUpSide(context, { about }, player, followUp) {
  const { t } = context;
  const eyebrow = t(about ? "since-you" : "since-name", { name: narrator(context).name(player) });
  return {
    eyebrow,
    heading: t(`habit-${followUp.idea}`),
    message: sayCount(context, followUp),
    scene: BARE,
    actions: [],
  };
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {Player} player
 * @param {Habit | null} habit
 * @param {FollowUp | null} [followUp]
 * @returns {Side}
 */
export function habitSide(context, { about, learners }, player, habit, followUp) {
  const { t } = context;
  const eyebrow = t(about ? "habit-for-you" : "habit-for", { name: narrator(context).name(player) });
  const card = { eyebrow, scene: BARE, actions: [] };
  if (!habit) return { ...card, heading: t("habit-none"), message: t("habit-none.tip") };
  const { idea, shown, grabbing, earlier_games } = habit;
  const isCounted = followUp?.idea === idea;
  const message = t.join(
    isCounted ? sayCount(context, followUp) : idea === "grabbing" && grabbing && t("habit-grabbed", grabbing),
    shown.length > 0 && t("habit-shown", { count: shown.length, moves: shown.map(String) }),
    !isCounted && earlier_games > 0 && t("habit-before"),
    t(`habit-${idea}.tip`),
  );
  const person = learners[player] ?? undefined;
  const lesson = () => context.takeOver("learn/chapter", { chapter: idea, person });
  const puzzles = () => context.takeOver("learn/puzzle", { theme: idea, person });
  const extra = buttonRow(
    button({ icon: GraduationCap, label: t("habit-lesson"), run: lesson }),
    button({ icon: Puzzle, label: t("habit-puzzles"), run: puzzles }),
  );
  return { ...card, heading: t(`habit-${idea}`), message, extra };
}
