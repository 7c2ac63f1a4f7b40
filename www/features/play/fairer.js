import { propose, seatingOf } from "../../platform/people.js";

/** @import { Context } from "../../types.js" */

/** With fewer wins than this, there is no need to ask about a run. */
const RUN = 3;

/**
 * After a lopsided run, offers a change of head start to a pair who only ever swap and play.
 * @param {Context} context
 * @returns {(hasJustEnded: boolean) => Promise<void>} to be called at each drawing
 */
export function offerFairerStart(context) {
  /** @type {number | undefined} */
  let askedAbout;
  return async (hasJustEnded) => {
    const { live } = context.snapshot;
    const { dark, light } = live.people;
    if (askedAbout !== undefined && (!live.tally || live.id !== askedAbout)) {
      askedAbout = undefined;
      context.notes.hide("fairer");
    }
    if (!hasJustEnded || !live.tally || !dark || !light || live.home || askedAbout === live.id) return;
    if (Math.max(live.tally.wins.dark, live.tally.wins.light) < RUN) return;
    askedAbout = live.id;
    const next = await propose({ dark: { person: light }, light: { person: dark } }, seatingOf(live)).catch(() => {});
    if (!next?.suggestion || askedAbout !== live.id) return;
    const { t, notes } = context;
    const run = () => context.open("people/who", { people: next.seating.people });
    notes.show("fairer", () => t("play-result-fairer"), { label: () => t("play-result-see-how"), run });
  };
}
