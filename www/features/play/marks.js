import { readPerson } from "../../platform/people.js";
import { opponentFace } from "../../shell/controls/opponent-face.js";
import { markOf } from "../../shell/controls/person-mark.js";

/** @import { ByPlayer, Content, Context, Player } from "../../types.js" */

/**
 * The marks of the people who are seated, and the computer's face.
 * @param {Context} context
 * @returns {Promise<() => ByPlayer<Content>>}
 */
export async function followMarks(context) {
  const seated = () => Object.values(context.snapshot.live.people);
  // A seat does without its mark, and the trouble with the storage is told elsewhere.
  const read = () => Promise.all(seated().map((id) => readPerson(id).catch(() => undefined)));
  const people = await context.query(read, seated);

  /** @param {Player} player */
  function markFor(player) {
    const { live } = context.snapshot;
    if (live.terms.computer?.side === player) return opponentFace(live.terms.computer.level);
    const person = people.value.find((each) => each?.id === live.people[player]);
    return person && markOf(person);
  }
  return () => ({ dark: markFor("dark"), light: markFor("light") });
}
