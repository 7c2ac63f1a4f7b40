import { Printer } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { folded, hint, newsLine } from "../../old-base/controls/text.js";
import { crossGrid, scrolling } from "./grids.js";
import { change, follow, readTournament } from "./ledger.js";
import { keyed, redraw } from "./redraw.js";
import { sayProgress, sayRefusal, tournamentName } from "./wording.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * A tournament's cross-table.
 * @param {Context} context
 * @param {number} began
 * @returns {Promise<Sheet>}
 */
export default async function tournamentSheet(context, began) {
  const words = context.words.tournament;
  const body = h("div", { class: "club" });
  const news = newsLine();
  const end = async () => setText(news, sayRefusal(context, await change("end_tournament")));

  /** @param {Awaited<ReturnType<typeof readTournament>>} state */
  const draw = ({ view, people }) =>
    redraw(body, [view, people], () => {
      if (!view) return [hint(context.words.refused.outdated)];
      const ending = keyed("end", button(words.endNow, end, { kind: "danger" }));
      return [
        view.plan.name && h("h3", {}, h("bdi", {}, view.plan.name)),
        h("p", {}, h("bdi", {}, sayProgress(context, view, people))),
        scrolling(tournamentName(context, view.plan), crossGrid(context, view, people)),
        hint(words.key[view.plan.kind]),
        view.has_rounds_left && folded(words.endEarly, hint(words.endKeeps), buttonRow(ending)),
      ];
    });

  const print = () => context.open("club/print", { parts: ["cross"], tournament: began });
  return {
    title: words.title,
    body,
    footer: h("div", {}, news, buttonRow(button(context.words.print.title, print, { icon: Printer, primary: true }))),
    ...(await follow(body, () => readTournament(began), draw)),
  };
}
