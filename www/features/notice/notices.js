// The read-only page of `mode="notice"`. All that it shows of the club is in the `notice` attribute.
import { Play, Puzzle } from "lucide";
import { read_notice } from "../../../generated/hall/hall.js";
import { localDay } from "../../platform/day.js";
import { prepareHall } from "../../platform/hall.js";
import { openLearner } from "../../platform/learner.js";
import { button } from "../../shell/controls/button.js";
import { watchTheClock, weekRow } from "../../shell/controls/week.js";
import { noticeCards } from "./cards.js";

/** @import { Context, View } from "../../types.js" */

/** @param {Context} context */
async function weekOf(context) {
  const { learner } = await openLearner(context);
  const week = learner.week(localDay());
  learner.free();
  return week;
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function noticesView(context) {
  const { t, takeOver } = context;
  const [week] = await Promise.all([
    context.query(() => weekOf(context).catch(() => undefined), localDay),
    prepareHall(),
  ]);
  watchTheClock(context, context.draw);
  const read = read_notice(context.host.getAttribute("notice") ?? "");
  /** @param {number} daysAgo */
  const solve = (daysAgo) => takeOver("learn/puzzle", daysAgo > 0 ? { name: localDay(-daysAgo) } : {});

  return () => {
    const actions = [
      { id: "puzzle", label: t("notice-board-puzzle"), icon: Puzzle, primary: true, run: () => solve(0) },
    ];
    const side = { actions, tap() {} };
    if ("Err" in read) return { ...side, title: t("notice-board-title"), message: t(`notice-board-bad-${read.Err}`) };
    const watch = button({
      label: t("notice-board-watch"),
      icon: Play,
      kind: "outline",
      run: () => takeOver("notice/game", read.Ok),
    });
    const days = week.value && weekRow(context, week.value, solve);
    return { ...side, banner: noticeCards(context, read.Ok, { watch, week: days }), message: "" };
  };
}
