/** @import { Context, GameEnd } from "../../types.js" */

/**
 * What the hall says of the live game once it has ended. After a lopsided run it also offers a change of head start, to
 * a pair who only ever swap and play.
 * @param {Context} context
 * @returns {Promise<(hasJustEnded: boolean) => GameEnd | undefined>} to be called at each drawing
 */
export async function followGameEnd(context) {
  const { t, notes } = context;
  const ended = () => context.snapshot.board.outcome && context.snapshot.live.id;
  // The card does without its tally, and trouble with the store is told elsewhere.
  const ask = async (id = ended()) => ({
    id,
    end: id === null ? null : await context.hall.game_end(id).catch(() => null),
  });
  const answer = await context.query(ask, ended);
  /** @type {number | null} */
  let offeredFor = null;

  return (hasJustEnded) => {
    const { id, end } = answer.value;
    if (offeredFor !== null && offeredFor !== ended()) {
      offeredFor = null;
      notes.hide("fairer");
    }
    if (id !== ended() || !end) return;
    if (hasJustEnded && end.could_be_fairer && offeredFor !== id) {
      offeredFor = id;
      const { dark, light } = context.snapshot.live.people;
      const run = () => context.open("people/who", { people: { dark: light, light: dark } });
      notes.show("fairer", () => t("play-result-fairer"), { label: () => t("play-result-see-how"), run });
    }
    return end;
  };
}
