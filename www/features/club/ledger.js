// The club's questions to Rust, and its changes. `crates/hall/src/club/ledger` decides everything.
import { Club } from "../../../generated/club/club.js";
import { loadClub } from "../../club/wasm.js";
import { localDay } from "../../platform/day.js";
import { listPeople } from "../../platform/people.js";
import { batch } from "../../platform/storage/batch.js";
import { device } from "../../platform/storage/device.js";

/** @import { ClubChange, ClubRefusal, ClubRound, Evening, Person, SeasonView, TournamentView } from "./context.js" */

/** @typedef {Map<string, Person>} People */
/** @typedef {{ evening: Evening, season: SeasonView, people: People }} ClubState */
/** @typedef {ClubRefusal | { kind: "not_saved" }} Refusal */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Each change must see the one before it.
 * @template Result
 * @param {() => Promise<Result>} work
 */
function inTurn(work) {
  const done = queue.then(work, work);
  queue = done;
  return done;
}

/** @param {(club: Club) => string} question */
async function ask(question) {
  const [everyone] = await Promise.all([listPeople({ withHidden: true }), loadClub()]);
  const [day, now, names] = [localDay(), Date.now(), JSON.stringify(everyone.map(({ id, name }) => [id, name]))];
  const { result, unsaved } = await batch((cache) => {
    const club = new Club(cache, day, now, names);
    try {
      return question(club);
    } finally {
      club.free();
    }
  });
  const people = new Map(everyone.map((person) => [person.id, person]));
  return { answer: JSON.parse(result), people, isSaved: unsaved.length === 0 };
}

/**
 * @param {ClubChange} wanted
 * @returns {Promise<Refusal | undefined>}
 */
export const change = (wanted) =>
  inTurn(async () => {
    const { answer, isSaved } = await ask((club) => club.change(JSON.stringify(wanted)));
    return answer ?? (isSaved ? undefined : { kind: "not_saved" });
  }).catch((error) => {
    console.warn(error);
    return { kind: "not_saved" };
  });

/**
 * @param {number} [season] the present one by default
 * @returns {Promise<ClubState>}
 */
export async function readClub(season) {
  const { answer, people } = await ask((club) => club.overview(season));
  return { evening: answer[0], season: answer[1], people };
}

/**
 * @param {string} day
 * @returns {Promise<{ rounds: ClubRound[], people: People }>}
 */
export async function readRounds(day) {
  const { answer, people } = await ask((club) => club.rounds_on(day));
  return { rounds: answer, people };
}

/**
 * @param {number} began
 * @returns {Promise<{ view: TournamentView | null, people: People }>}
 */
export async function readTournament(began) {
  const { answer, people } = await ask((club) => club.cross_table(began));
  return { view: answer, people };
}

/** @type {(season: number, words: object) => Promise<string>} */
export const readCsv = async (season, words) => (await ask((club) => club.csv(season, JSON.stringify(words)))).answer;

/**
 * Keeps a sheet up with what is stored, whichever tab changes that. Only the latest reading is drawn.
 * @template State
 * @param {HTMLElement} body
 * @param {() => Promise<State>} read
 * @param {(state: State) => void} draw
 * @returns {Promise<{ returned(): Promise<void>, closed(): void }>} for the sheet
 */
export async function follow(body, read, draw) {
  /** @type {Promise<void> | undefined} */
  let latest;
  async function returned() {
    /** @type {Promise<void>} */
    const own = inTurn(async () => {
      if (latest !== own) return;
      const state = await read();
      if (latest === own) draw(state);
    });
    latest = own;
    /** @type {typeof latest | undefined} */
    let awaited;
    while (awaited !== latest) {
      awaited = latest;
      await awaited;
    }
  }
  await returned();
  const changed = () => body.isConnected && returned();
  device.addEventListener("change", changed);
  return { returned, closed: () => device.removeEventListener("change", changed) };
}
