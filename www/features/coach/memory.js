// What the coach keeps: finished reviews, each person's recent habits, and their moments for Learn.
import { collection } from "../../platform/storage/collection.js";

/** @import { Habit, Player, Review, WalkView } from "./context.js" */
/** @typedef {Partial<Habit["costs"]>} Costs */
/** @typedef {{ version: number, at: number, of: string, review: Review }} KeptReview */
/** @typedef {{ version: number, games: { moves: string, costs: Costs }[] }} KeptHabits */

/** Each is about 15 kB, and all go into the backup. */
const REVIEWS_KEPT = 20;
const RECENT_GAMES = 5;
const PLAYERS = /** @type {const} */ (["dark", "light"]);

/** @type {ReturnType<typeof collection<KeptReview>>} */
const reviews = collection("reviews");
/** @type {ReturnType<typeof collection<KeptHabits>>} */
const habits = collection("habits");
const moments = collection("moments");

/**
 * The player whom the review is about, unless it is about both.
 * @param {WalkView} walk
 * @returns {Player | undefined}
 */
export const aboutWhom = ({ computer }) => PLAYERS.find((player) => computer && player !== computer.side);

/**
 * Everything that a review depends on. Names are not part of it.
 * @param {WalkView} walk
 */
export const identify = (walk) => JSON.stringify([{ ...walk.game, info: null, stopped: null }, aboutWhom(walk)]);

/**
 * The players whose games these are to remember: not the computer, nor those of a game from elsewhere.
 * @param {WalkView} walk
 */
const peopleOf = ({ people, computer }) =>
  PLAYERS.filter((player) => people && player !== computer?.side).map((player) => ({
    player,
    person: people?.[player] ?? "guest",
  }));

/** @param {WalkView} walk */
export async function recall(walk) {
  const kept = await reviews.get(walk.game.moves);
  return kept?.of === identify(walk) ? kept.review : undefined;
}

/**
 * The person's games before this one, the latest first. An earlier stage of this game is not one of them.
 * @param {string} person
 * @param {WalkView} walk
 */
async function gamesBefore(person, { game }) {
  const kept = await habits.get(`${person}/recent`);
  return (kept?.games ?? []).filter(({ moves }) => !game.moves.startsWith(moves));
}

/**
 * Two guests at one table cannot be told apart, so neither has a past.
 * @param {WalkView} walk
 */
const peopleWithPasts = (walk) =>
  peopleOf(walk).filter(({ person }, _, all) => all.filter((each) => each.person === person).length === 1);

/** @param {WalkView} walk */
export async function earlierCosts(walk) {
  /** @type {Record<Player, Costs[]>} */
  const earlier = { dark: [], light: [] };
  for (const { player, person } of peopleWithPasts(walk)) {
    earlier[player] = (await gamesBefore(person, walk)).map(({ costs }) => costs);
  }
  return earlier;
}

/**
 * @param {WalkView} walk
 * @param {Review} review
 */
export async function remember(walk, review) {
  // A moment outlasts a forgotten opponent, so it holds no names.
  const game = { ...walk.game, info: {} };
  const at = Date.now();
  await reviews.put(game.moves, { version: 1, at, of: identify(walk), review });

  for (const { player, person } of peopleWithPasts(walk)) {
    const latest = { moves: game.moves, costs: review.habits[player]?.costs ?? {} };
    const games = [latest, ...(await gamesBefore(person, walk))].slice(0, RECENT_GAMES);
    await habits.put(`${person}/recent`, { version: 1, games });
  }
  for (const { player, person } of peopleOf(walk)) {
    for (const { move, square, sound, case: best, ...moment } of review.moments) {
      if (moment.player !== player || moment.kind !== "mistake") continue;
      const kept = { person, game, move, player, played: square, best: best.square, good: sound, idea: best.idea, at };
      await moments.put(`${person}/${game.moves.slice(0, 2 * move)}`, { version: 1, ...kept });
    }
  }
  const latestFirst = [...(await reviews.all())].sort(([, a], [, b]) => b.at - a.at);
  for (const [key] of latestFirst.slice(REVIEWS_KEPT)) await reviews.delete(key);
}
