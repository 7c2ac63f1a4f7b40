import { ArrowLeftRight, DoorOpen, Grid3x3, History, Plus, Printer, Shuffle, Trophy, Undo2 } from "lucide";
import { isFramed, isHome } from "../../platform/place.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { each, html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { paragraph } from "../../shell/controls/text.js";
import { roundList } from "./tables.js";
import { sayWinners, tournamentName } from "./wording.js";

/** @import { Button, Evening } from "../../types.js" */
/** @typedef {import("./desk.js").Desk<Evening>} Desk */

/** @type {(desk: Desk, showRound: () => void) => Button} */
export function pairButton(desk, showRound) {
  const after = desk.view.rounds.at(-1)?.number ?? 0;
  async function run() {
    // The board asks for this at its first move, which a club on paper never makes.
    if (after === 0 && isHome(desk.context) && !isFramed) navigator.storage?.persist?.().catch(() => {});
    if (await desk.change({ pair_round: { after } })) showRound();
  }
  return { label: desk.t("club-pair-round", { round: after + 1 }), run };
}

/** @type {(desk: Desk, showRound: () => void) => Button} */
export const seatButton = (desk, showRound) => ({
  label: desk.t("club-seat-waiting", { count: desk.view.waiting.length }),
  run: async () => (await desk.change({ seat: desk.view.waiting })) && showRound(),
});

/** Who would lose by the tournament's next round being paired now. @param {Desk} desk */
export function sayAway({ t, name, view: { away, next } }) {
  if (!next || away.length === 0) return "";
  return t(`club-away-${next.kind}`, { names: away.map(name), count: away.length });
}

/** @param {Desk} desk */
function tournamentRow(desk) {
  const { t, context, view } = desk;
  const played = view.rounds.at(-1)?.stage;
  const stage = view.next && view.next.tournament !== played?.tournament ? view.next : played;
  if (!stage) return undefined;
  const name = html`<bdi>${tournamentName(t, stage)}</bdi>`;
  const isWon = stage === played && view.winners.length > 0;
  return item({
    icon: Trophy,
    title: isWon ? sayWinners(desk, view.winners) : name,
    hint: isWon ? name : t("club-stage", { round: stage.round, rounds: stage.rounds }),
    run: () => context.open("club/tournament", stage.tournament),
  });
}

/** The ways to mend the present round. @param {Desk} desk */
function mending({ t, context, view, change }) {
  const round = view.rounds.at(-1)?.number ?? 0;
  const seats = (/** @type {string} */ kind) => () => context.open("club/seats", kind);
  const undo = () => change({ undo_round: { round } });
  const offered = [
    view.free.length >= 2 && { id: "add", label: t("club-add"), icon: Plus, run: seats("add") },
    view.movable.length >= 2 && { id: "swap", label: t("club-swap"), icon: ArrowLeftRight, run: seats("swap") },
    view.can_undo && { id: "undo", label: t("club-undo-round"), icon: Undo2, run: undo },
  ].filter((one) => one !== false);
  return buttonRow(
    each(
      offered,
      ({ id }) => id,
      (one) => button({ ...one, kind: "quiet" }),
    ),
  );
}

/**
 * The tab with the present round's tables.
 * @param {Desk} desk
 * @param {() => void} showRound
 * @returns {import("./hour.js").Tab}
 */
export function roundTab(desk, showRound) {
  const { t, context } = desk;
  const finishing = () => ({ label: t("club-finish"), icon: DoorOpen, run: () => context.open("club/finish") });
  const print = () => context.open("club/print", { parts: ["tables", "slips"] });

  return () => {
    const { summary, rounds, rules, waiting, here, next } = desk.view;
    const round = rounds.at(-1);
    const pairing = pairButton(desk, showRound);
    const isPlaying = Boolean(round?.tables.some(({ result, forfeit }) => !result && !forfeit));
    const isLastRound = Boolean(round?.stage) && !next;
    const earlier = rounds.slice(0, -1).flatMap(({ tables }) => tables);
    const open = earlier.filter(({ result, forfeit }) => !result && !forfeit).length;
    const disputed = earlier.filter(({ rivals }) => rivals.length > 0).length;
    const standing = waiting.filter((id) => !round?.byes.some(([sitter]) => sitter === id));

    const tables = round && [
      roundList(desk, summary.day, round),
      standing.length > 0 && paragraph(t("club-waiting", { names: standing.map(desk.name) })),
      waiting.length >= 2 && buttonRow(button({ ...seatButton(desk, showRound), kind: "outline" })),
      mending(desk),
    ];
    const further = list(
      rounds.length > 1 &&
        item({
          icon: History,
          title: t("club-earlier-rounds"),
          hint: t.join(
            open > 0 && t("club-results-missing", { count: open }),
            disputed > 0 && t("club-results-disputed", { count: disputed }),
          ),
          run: () => context.open("club/evening", summary.day),
        }),
      isLastRound && !isPlaying && item({ icon: Shuffle, title: t("club-play-on"), end: false, run: pairing.run }),
      !next &&
        !isPlaying &&
        item({ icon: Trophy, title: t("club-plan"), hint: t("club-plan.hint"), run: () => context.open("club/plan") }),
      item({
        icon: Grid3x3,
        title: t("club-rules"),
        hint: `${t(`club-size-${rules.size}`)} · ${t(rules.classic ? "rules-preset-classic" : "rules-preset-neighborhood")}`,
        run: () => context.open("club/rules"),
      }),
      isPlaying && !isLastRound && item({ icon: DoorOpen, title: t("club-finish"), run: finishing().run }),
    );
    const before = paragraph(here.length > 0 ? t("club-here", { count: here.length }) : t("club-tick-first"));
    return {
      body: [tournamentRow(desk), tables ?? before, further],
      footer: sayAway(desk),
      main: isLastRound ? finishing() : pairing,
      others: [
        isPlaying && { id: "print", label: t("club-print"), icon: Printer, run: print },
        round && !isPlaying && !isLastRound && { id: "finish", ...finishing() },
      ],
    };
  };
}
