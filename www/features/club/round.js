import { ArrowLeftRight, History, Plus, Printer, Trophy, Undo2 } from "lucide";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { item, list } from "../../old-base/controls/list.js";
import { isFramed, isHome } from "../../platform/place.js";
import { keyed, redraw } from "./redraw.js";
import { roundList } from "./tables.js";
import { nameOf, tournamentName } from "./wording.js";

/** @import { ClubChange, Context } from "./context.js" */
/** @import { Desk, Tab } from "./hour.js" */

/** @type {(desk: Desk, wanted: ClubChange) => Promise<unknown>} */
const changeRound = async (desk, wanted) => (await desk.change(wanted)) && desk.showRound();

/** @type {(context: Context, desk: Desk) => HTMLElement} */
export function pairButton(context, desk) {
  const { words } = context;
  const last = () => desk.state().evening.rounds.at(-1)?.number ?? 0;
  function pair() {
    // The board asks for this at its first move, which a club on paper never makes.
    if (last() === 0 && isHome(context) && !isFramed) navigator.storage?.persist?.().catch(() => {});
    changeRound(desk, { pair_round: { after: last() } });
  }
  return keyed("pair", button(words.round.pair(last() + 1), pair, { primary: true }));
}

/** @type {(context: Context, desk: Desk, look: import("../../old-base/controls/button.js").Look) => HTMLElement} */
export function seatButton({ words }, desk, look) {
  const waiting = () => desk.state().evening.waiting;
  const seat = () => changeRound(desk, { seat: waiting() });
  return keyed("seat", button(words.round.seatWaiting(waiting().length), seat, look));
}

/**
 * The tab with the present round's tables, and the ways to mend it.
 * @param {Context} context
 * @param {Desk} desk
 * @returns {Tab}
 */
export function createRound(context, desk) {
  const words = context.words.round;
  const element = h("div");

  function tournament() {
    const { rounds, next } = desk.state().evening;
    const played = rounds.at(-1)?.stage;
    const stage = next && next.tournament !== played?.tournament ? next : played;
    if (!stage) return undefined;
    const title = h("bdi", {}, tournamentName(context, stage));
    const hint = context.words.tournament.stage(stage.round, stage.rounds);
    const run = () => context.open("club/tournament", stage.tournament);
    return keyed(`${stage.tournament}`, item({ icon: Trophy, title, hint, run }));
  }

  function waitingLine() {
    const { evening, people } = desk.state();
    const sitters = evening.rounds.at(-1)?.byes.map(([id]) => id) ?? [];
    const names = evening.waiting.filter((id) => !sitters.includes(id)).map((id) => nameOf(context, people, id));
    return names.length > 0 && h("p", {}, h("bdi", {}, words.waiting(context.common.list(names))));
  }

  function mending() {
    const { rounds, free, movable, can_undo } = desk.state().evening;
    const round = rounds.at(-1)?.number ?? 0;
    const undo = () => desk.change({ undo_round: { round } });
    /** @type {(kind: "add" | "swap", icon: import("lucide").IconNode) => HTMLElement} */
    const opens = (kind, icon) =>
      keyed(
        kind,
        button(context.words.seats[kind].title, () => context.open("club/seats", kind), { icon, kind: "quiet" }),
      );
    return buttonRow(
      free.length >= 2 && opens("add", Plus),
      movable.length >= 2 && opens("swap", ArrowLeftRight),
      can_undo && keyed(`undo ${round}`, button(words.undo, undo, { icon: Undo2, kind: "quiet" })),
    );
  }

  function further() {
    const { day, rounds, next } = desk.state().evening;
    const open = rounds.slice(0, -1).flatMap(({ tables }) => tables.filter(({ result }) => !result)).length;
    const earlier = item({
      icon: History,
      title: words.earlier,
      hint: open > 0 && context.words.evening.open(open),
      run: () => context.open("club/evening", day),
    });
    const { title, hint } = context.words.plan;
    const plan = item({ icon: Trophy, title, hint, run: () => context.open("club/plan") });
    return list(rounds.length > 1 && keyed(day, earlier), !next && keyed("plan", plan));
  }

  function parts() {
    const { evening, people } = desk.state();
    const { day, rounds, left, waiting, here } = evening;
    const round = rounds.at(-1);
    if (!round) {
      const news = here.length > 0 ? context.words.came.here(here.length) : words.tickFirst;
      return [tournament(), h("p", {}, news), further()];
    }
    return [
      tournament(),
      ...roundList(context, { day, people, left }, round),
      waitingLine(),
      waiting.length >= 2 && buttonRow(seatButton(context, desk, { kind: "outline" })),
      mending(),
      further(),
    ];
  }

  const print = () => context.open("club/print", { parts: ["tables", "slips"] });
  return {
    element,
    draw: () => redraw(element, [desk.state().evening, desk.state().people], parts),
    buttons() {
      const printing = button(context.words.print.title, print, { icon: Printer });
      return [...(desk.state().evening.rounds.length > 0 ? [printing] : []), pairButton(context, desk)];
    },
  };
}
