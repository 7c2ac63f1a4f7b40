// What these screens ask of the archive, beyond what every feature may.
import { askArchive, withArchive } from "../../platform/archive.js";

/** @import { BadName, Person, PersonChange, PersonPage } from "./context.js" */

/** Whether the change was refused, or could not be stored. @typedef {BadName | { kind: "not_saved" }} Refusal */

/**
 * @param {string} name
 * @returns {Promise<{ Ok: Person } | { Err: BadName }>}
 */
export const addPerson = (name) => askArchive((archive) => archive.add_person(name));

/**
 * @param {string} id
 * @param {PersonChange} change
 * @returns {Promise<Refusal | undefined>}
 */
export async function changePerson(id, change) {
  const { result, unsaved } = await withArchive((archive) => archive.change_person(id, JSON.stringify(change)));
  return JSON.parse(result).Err ?? (unsaved.length > 0 ? { kind: "not_saved" } : undefined);
}

/**
 * @param {string} id
 * @returns {Promise<PersonPage | null>}
 */
export const personPage = (id) => askArchive((archive) => archive.person_page(id));

/** How many games between two homes wait for this one. */
export const countWaiting = async () => (await withArchive((archive) => archive.waiting())).result;
