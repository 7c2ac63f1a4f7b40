import { fail } from "../../setup/shell.js";

/**
 * An option that is a whole number above zero.
 * @param {Record<string, string | undefined>} options
 * @param {string} name
 * @param {number} usual
 */
export function positive(options, name, usual) {
  const value = Number(options[name] ?? usual);
  return Number.isInteger(value) && value > 0 ? value : fail(`--${name} is a whole number above zero.`);
}

/**
 * Runs `work`, and gives its result with the processor seconds that all threads spent on it.
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function timed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Student's t for a 95% interval, by degrees of freedom. Past the table, a close formula. */
const T_95 = [Number.NaN, 12.71, 4.3, 3.18, 2.78, 2.57];

/**
 * The mean with its 95% interval, as text.
 * @param {number[]} values
 * @param {number} digits
 */
export function withInterval(values, digits) {
  const [middle, freedom] = [mean(values), values.length - 1];
  if (freedom === 0) return middle.toFixed(digits);
  const variance = mean(values.map((value) => (value - middle) ** 2)) / freedom;
  const reach = (T_95[freedom] ?? 1.96 + 2.8 / freedom) * Math.sqrt(variance);
  return `${middle.toFixed(digits)} ± ${reach.toFixed(digits)}`;
}

/**
 * A repeatable way to pick from a list.
 * @param {number} seed
 */
export function picker(seed) {
  let state = BigInt(seed);
  return (/** @type {string[]} */ choices) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return choices[Number(state >> 33n) % choices.length] ?? "";
  };
}
