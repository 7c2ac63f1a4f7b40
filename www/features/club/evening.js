import { h } from "../../dom.js";
import { hint, section } from "../../old-base/controls/text.js";
import { follow, readRounds } from "./ledger.js";
import { redraw } from "./redraw.js";
import { roundList } from "./tables.js";
import { sayDay } from "./wording.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Every round of one day, where any result can be corrected.
 * @param {Context} context
 * @param {string} day
 * @returns {Promise<Sheet>}
 */
export default async function eveningSheet(context, day) {
  const { words } = context;
  const body = h("div", { class: "club" });
  /** @param {Awaited<ReturnType<typeof readRounds>>} state */
  const draw = ({ rounds, people }) =>
    redraw(body, [rounds, people], () => [
      hint(rounds.length > 0 ? words.evening.correct : words.evening.noRounds),
      ...rounds.map((round) =>
        section(words.round.numbered(round.number), ...roundList(context, { day, people }, round)),
      ),
    ]);
  return { title: sayDay(context, day), tall: true, body, ...(await follow(body, () => readRounds(day), draw)) };
}
