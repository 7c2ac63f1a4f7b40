// Whose progress it is.
import { User } from "lucide";
import { item, list } from "../../old-base/controls/list.js";
import { markOf } from "../../old-base/controls/person-mark.js";
import { listPeople } from "../../platform/people.js";
import { collection } from "../../platform/storage/collection.js";

/** @import { Context } from "./context.js" */

const GUEST = "guest";

/** @type {ReturnType<typeof collection<{ version: number, person: string, at: number }>>} */
const choices = collection("learner");

/**
 * Whoever was last chosen here, unless someone has sat down since. Otherwise a player of the live game, or the guest.
 * @param {Context} context
 */
export async function currentPerson({ snapshot: { live } }) {
  const [people, chosen] = await Promise.all([listPeople(), choices.get("chosen")]);
  const isKnown = chosen?.person === GUEST || people.some(({ id }) => id === chosen?.person);
  if (chosen && isKnown && people.every(({ seated }) => seated <= chosen.at)) return chosen.person;
  return people.find(({ id }) => Object.values(live.people).includes(id))?.id ?? GUEST;
}

/**
 * The name of a person, or null for the guest.
 * @param {string} person
 */
export const nameOf = async (person) => (await listPeople()).find(({ id }) => id === person)?.name ?? null;

/**
 * A row that says who is learning, and lets someone else take over. A device with no people has none.
 * @param {Context} context
 * @param {string} person
 */
export async function personPicker(context, person) {
  const people = await listPeople();
  if (people.length === 0) return undefined;
  const words = context.words.home;
  const shown = people.find(({ id }) => id === person);
  /** @param {{ id: string }} [someone] */
  async function picked({ id } = { id: GUEST }) {
    await choices.put("chosen", { version: 1, person: id, at: Date.now() });
    await context.open("learn/home", { person: id });
  }
  return list(
    item({
      ...(shown ? { lead: markOf(shown) } : { icon: User }),
      title: words.learningAs(shown?.name ?? words.guest),
      run: () => context.open("people/pick", { title: words.whoLearns, except: null, anyone: true, picked }),
    }),
  );
}
