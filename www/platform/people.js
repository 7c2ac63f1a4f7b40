// The people on this device, for every feature that keeps something by person. crates/hall/src/shelf/people writes them.
import { collection } from "./storage/collection.js";

/** @import { Chair, ByPlayer, Person, Proposal, Seating, Snapshot } from "../types.js" */

/** @type {ReturnType<typeof collection<Person>>} */
const stored = collection("people");

/**
 * @param {Parameters<typeof import("./archive.js").askArchive>[0]} question
 * @returns {Promise<any>}
 */
const ask = async (question) => (await import("./archive.js")).askArchive(question);

/** Whoever sat down last comes first. */
export async function listPeople({ withHidden = false } = {}) {
  const people = [...(await stored.all()).values()].filter(({ merged, hidden }) => !merged && (withHidden || !hidden));
  return people.sort((one, other) => other.seated - one.seated || one.name.localeCompare(other.name));
}

/** @param {string | null} id */
export const readPerson = async (id) => (id === null ? undefined : stored.get(id));

export const lastSeated = async () => (await listPeople())[0]?.id ?? "guest";

/**
 * @param {string} id a person's, or "guest"
 * @returns {Promise<string[]>}
 */
export const levelsBeaten = (id) => ask((archive) => archive.levels_beaten(id));

/**
 * How the live game's players sit.
 * @param {Snapshot["live"]} live
 * @returns {Seating}
 */
export const seatingOf = ({ next_agreement, keen, people, far, home, practice }) => {
  const match_terms = keen?.terms ?? { resigning: false, even_opening: false };
  return structuredClone({ agreement: next_agreement, match_terms, people, far, home, counts: true, practice });
};

/**
 * How a game would be set up for these players.
 * @param {ByPlayer<Chair>} chairs
 * @param {Seating} before the last game's, or what they have just agreed on
 * @param {boolean} [isSettled] true for the latter
 * @returns {Promise<Proposal>}
 */
export const propose = (chairs, before, isSettled = false) =>
  ask((archive) => archive.propose(JSON.stringify([chairs, before]), isSettled));

/**
 * The same for a table of the club, unless another tab has removed it.
 * @param {string} id
 * @param {Seating} before
 * @returns {Promise<Seating | null>}
 */
export const seatClubTable = (id, before) => ask((archive) => archive.seat_club_table(id, JSON.stringify(before)));

/**
 * Notes who has sat down, with what help, and under what agreement.
 * @param {Seating} seating
 * @param {{ agreement: boolean }} kept false unless the agreement is for a whole new game
 */
export const rememberSeating = (seating, kept) =>
  ask((archive) => archive.remember_seating(JSON.stringify(seating), kept.agreement));

/**
 * Adds the people in a game that came by link, if it is played on this device.
 * @param {number} game
 */
export const meetPlayers = (game) => ask((archive) => archive.meet_players_of(game));
