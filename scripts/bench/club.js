// How long a round takes to pair, and how well whole seasons are paired, beside drawing lots.
import { pair_round } from "neighborhood-reversi/club";
import { benchClubAge } from "./club-age.js";
import { mean } from "./engine/measure.js";

/** @import { Bye, Result, Round } from "../../www/club/types.js" */
/** @typedef {{ present: string[], day: string, results: Result[], byes: Bye[] }} Question */

const [EVENINGS, ROUNDS] = [20, 3];
const ATTENDANCE = 0.75;
/** In Elo points, from the weakest member to the strongest. */
const SPREAD = 1200;

/** @param {number} seed */
const dice = (seed) => () => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
};

/** @type {(roll: () => number) => (question: Question) => Promise<Round>} */
const byLot = (roll) => async (question) => {
  const left = [...question.present];
  const draw = () => left.splice(Math.floor(roll() * left.length), 1)[0] ?? "";
  const tables = Array.from({ length: left.length >> 1 }, () => ({ dark: draw(), light: draw() }));
  return { tables, bye: left[0] ?? null };
};

/** @type {(members: number, attendance: number, seed: number, pair: (question: Question) => Promise<Round>) => Promise<Record<"slowest" | "pairs" | "gap" | "colors", number>>} */
async function season(members, attendance, seed, pair) {
  const roll = dice(seed);
  const everyone = Array.from({ length: members }, (_, number) => `${number}`);
  /** @param {{ dark: string, light: string }} table */
  const gap = ({ dark, light }) => ((Number(dark) - Number(light)) * SPREAD) / members;
  const darker = new Map(everyone.map((person) => [person, 0]));
  /** @type {Pick<Question, "results" | "byes">} */
  const { results, byes } = { results: [], byes: [] };
  let [slowest, colors] = [0, 0];
  for (let evening = 0; evening < EVENINGS; evening += 1) {
    const day = new Date(Date.UTC(2027, 0, 5 + 7 * evening)).toISOString().slice(0, 10);
    const present = everyone.filter(() => roll() < attendance);
    for (let round = 0; round < ROUNDS; round += 1) {
      const start = performance.now();
      const { tables, bye } = await pair({ present, day, results, byes });
      slowest = Math.max(slowest, performance.now() - start);
      for (const table of tables) {
        results.push({ day, ...table, winner: roll() < 1 / (1 + 10 ** (-gap(table) / 400)) ? "dark" : "light" });
        darker.set(table.dark, (darker.get(table.dark) ?? 0) + 1).set(table.light, (darker.get(table.light) ?? 0) - 1);
      }
      if (bye !== null) byes.push({ day, person: bye });
      colors = Math.max(colors, ...[...darker.values()].map(Math.abs));
    }
  }
  const pairs = new Set(results.map(({ dark, light }) => [dark, light].sort().join())).size;
  return { slowest, pairs, gap: mean(results.map((result) => Math.abs(gap(result)))), colors };
}

export default async function benchClub() {
  for (const people of [160, 400]) {
    const { slowest } = await season(people, 1, 1, pair_round);
    console.log(`${people} people: the slowest of ${EVENINGS * ROUNDS} rounds took ${slowest.toFixed(0)} ms`);
  }
  for (const members of [14, 40]) {
    for (const [name, pair] of Object.entries({ paired: pair_round, "by lot": byLot(dice(0)) })) {
      const seasons = [];
      for (let seed = 1; seed <= 20; seed += 1) seasons.push(await season(members, ATTENDANCE, seed, pair));
      const opponents = (2 * mean(seasons.map(({ pairs }) => pairs))) / members;
      const gap = mean(seasons.map((each) => each.gap));
      const colors = Math.max(...seasons.map((each) => each.colors));
      console.log(
        `${members} members, ${name}: ${opponents.toFixed(1)} opponents each, ${gap.toFixed(0)} Elo apart, colors at worst ${colors} from even`,
      );
    }
  }
  await benchClubAge();
}
