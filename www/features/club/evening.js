import { h } from "../../dom.js";
import { hint, section } from "../../shell/controls/text.js";
import { follow, readClub } from "./ledger.js";
import { redraw } from "./redraw.js";
import { roundList } from "./tables.js";
import { sayDay } from "./wording.js";

/** @import { Context, Sheet } from "./context.js" */
/** @import { ClubState } from "./ledger.js" */

/**
 * Every round of one day, where any result can be corrected.
 * @param {Context} context
 * @param {string} day
 * @returns {Promise<Sheet>}
 */
export default async function eveningSheet(context, day) {
  const { words } = context;
  const body = h("div", { class: "club" });
  /** @param {ClubState} state */
  const draw = (state) =>
    redraw(body, [state.evening.rounds, state.people], () => [
      hint(state.evening.rounds.length > 0 ? words.evening.correct : words.evening.noRounds),
      ...state.evening.rounds.map((round) =>
        section(words.round.numbered(round.number), ...roundList(context, state, round)),
      ),
    ]);
  return { title: sayDay(context, day), tall: true, body, ...(await follow(body, () => readClub({ day }), draw)) };
}
