import { CalendarDays, CalendarRange, Download, Megaphone, Printer, Save, Trophy } from "lucide";
import { h } from "../../dom.js";
import { button } from "../../old-base/controls/button.js";
import { Form } from "../../old-base/controls/form.js";
import { item, list } from "../../old-base/controls/list.js";
import { folded, hint } from "../../old-base/controls/text.js";
import { datedName, saveFile } from "../../platform/files.js";
import { inOrder, scrolling, seasonGrid } from "./grids.js";
import { readCsv } from "./ledger.js";
import { keyed, redraw } from "./redraw.js";
import { sayDay, seasonName, tournamentName } from "./wording.js";

/** @import { Context } from "./context.js" */
/** @import { Desk, Tab } from "./hour.js" */

/**
 * The tab with the season's table, its evenings and tournaments, and what goes on paper or in a file.
 * @param {Context} context
 * @param {Desk} desk
 * @returns {Tab}
 */
export function createSeason(context, desk) {
  const words = context.words.season;
  const shown = () => desk.state().season.seasons[desk.state().season.place] ?? { began: 0, name: "" };
  const table = h("div");
  const events = list();
  const past = folded(words.evenings, events);
  const form = new Form();
  /** @type {import("../../old-base/controls/form.js").Binding<boolean>} */
  const ranks = {
    get: () => desk.state().season.ranks,
    set(wanted) {
      desk.state().season.ranks = wanted;
      desk.change({ edit_season: { ...shown(), ranks: wanted } });
    },
  };

  function standings() {
    const state = desk.state();
    const name = seasonName(context, state.season);
    return [
      h("h3", {}, h("bdi", {}, name)),
      state.season.rows.length > 0
        ? scrolling(name, seasonGrid(context, state, inOrder(context, state)))
        : hint(words.empty),
      state.season.ranks && hint(words.share),
    ];
  }

  function eventRows() {
    const { evenings, tournaments } = desk.state().season;
    const { summary, open } = context.words.evening;
    return [
      ...tournaments.map((each) => {
        const [title, run] = [tournamentName(context, each), () => context.open("club/tournament", each.began)];
        return keyed(
          `${each.began}`,
          item({ icon: Trophy, title: h("bdi", {}, title), hint: sayDay(context, each.day), run }),
        );
      }),
      ...evenings.map((each) => {
        const said = [summary(each.people, each.games), ...(each.open > 0 ? [open(each.open)] : [])];
        const hint = said.join(context.common.betweenSentences);
        const run = () => context.open("club/evening", each.day);
        return keyed(each.day, item({ icon: CalendarDays, title: sayDay(context, each.day), hint, run }));
      }),
    ];
  }

  function draw() {
    const { season, people } = desk.state();
    redraw(table, [season, people], standings);
    redraw(events, [season.evenings, season.tournaments], eventRows);
    past.hidden = season.evenings.length === 0;
    form.change(() => {});
  }

  async function saveCsv() {
    const { guest, tournament, csv } = context.words;
    const text = await readCsv(shown().began, { ...csv, guest, tournament: tournament.title });
    const name = datedName("reversi-club", "csv");
    desk.say((await saveFile(name, new Blob([text], { type: "text/csv" }))) ? words.saved(name) : words.notSaved);
  }

  const seasons = () => context.open("club/seasons", { season: shown().began, show: desk.showSeason });
  const print = () => context.open("club/print", { parts: ["notice"], season: shown().began });
  const further = list(
    item({ icon: CalendarRange, ...words.seasons, run: seasons }),
    item({ icon: Megaphone, ...words.invite, run: () => context.open("paper/invitation", { forGroup: true }) }),
    item({ icon: Save, ...words.backup, run: () => context.open("shelf/shelf") }),
  );
  return {
    element: h("div", {}, table, form.toggle(ranks, words.ranks.title, words.ranks.hint), past, further),
    draw,
    buttons: () => [
      button(words.csv, saveCsv, { icon: Download }),
      button(words.print, print, { icon: Printer, primary: true }),
    ],
  };
}
