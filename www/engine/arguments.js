// Checks what callers pass, before JSON turns NaN into null or drops a function.
import { codedError } from "./errors.js";

const DEFAULT_MS = 1000;

/** @typedef {[description: string, holds: (value: any) => boolean]} Rule */

/** @type {(least: number, most: number, description: string) => Rule} */
const wholeNumber = (least, most, description) => [
  description,
  (value) => Number.isInteger(value) && value >= least && value <= most,
];
/** @type {Rule} */
const FLAG = ["true or false", (value) => typeof value === "boolean"];
/** @type {Rule} */
const SIGNAL = ["an AbortSignal", (value) => typeof value?.addEventListener === "function"];
/** @type {Rule} */
const CALLBACK = ["a function", (value) => typeof value === "function"];
/** @type {Rule} */
const TIME = ["a number of milliseconds, 0 or more", (value) => Number.isFinite(value) && value >= 0];
const DEPTH = wholeNumber(1, 64, "a whole number from 1 to 64");
const LARGEST = Number.MAX_SAFE_INTEGER;

/** @type {Record<string, Rule>} */
const ANALYZE_RULES = {
  ms: TIME,
  average_ms: TIME,
  depth: DEPTH,
  nodes: wholeNumber(1, LARGEST, "a whole number, 1 or more"),
  exact: FLAG,
  every_move: FLAG,
  signal: SIGNAL,
  on_progress: CALLBACK,
};

/** @type {Record<string, Rule>} */
const CHOOSE_RULES = {
  // The engine knows which numbers are levels.
  level: ["a number from 1 to 8", Number.isFinite],
  seed: wholeNumber(-LARGEST, LARGEST, "a whole number"),
  signal: SIGNAL,
};

/** @type {Record<string, Rule>} */
const COMPARE_RULES = { depth: DEPTH, signal: SIGNAL };

/** @type {Record<string, Rule>} */
const REVIEW_RULES = {
  player: ['"dark" or "light"', (value) => value === "dark" || value === "light"],
  earlier: ["an object with a list for each player", (value) => typeof value === "object"],
  signal: SIGNAL,
  on_progress: CALLBACK,
};

/**
 * @param {unknown} options
 * @param {Record<string, Rule>} rules
 */
function check(options, rules) {
  if (typeof options !== "object" || options === null) {
    throw codedError("bad_format", "The options must be an object.");
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) {
      throw codedError("bad_format", `"${name}" is not one of: ${Object.keys(rules).join(", ")}.`);
    }
    const [description, holds] = rule;
    if (value !== undefined && !holds(value)) throw codedError("bad_format", `"${name}" must be ${description}.`);
  }
}

/**
 * The game as it stands now, so that moves played while a call waits do not reach it.
 * @param {any} game
 */
function gameData(game) {
  if (typeof game?.to_json === "function") return game.to_json();
  if (typeof game?.moves === "string") return game;
  throw codedError("bad_format", "The engine needs a Game, or what its to_json gives.");
}

/**
 * @param {unknown} game
 * @param {import("./index.js").AnalyzeOptions} options
 */
export function analyzeArguments(game, options) {
  check(options, ANALYZE_RULES);
  const { ms, average_ms, depth, nodes, exact = false, every_move = false } = options;
  const hasOtherLimit = exact || (average_ms ?? depth ?? nodes) !== undefined;
  return { game: gameData(game), ms: ms ?? (hasOtherLimit ? null : DEFAULT_MS), average_ms, depth, nodes, every_move };
}

/**
 * @param {unknown} game
 * @param {import("./index.js").ChooseOptions} options
 */
export function chooseArguments(game, options) {
  check(options, CHOOSE_RULES);
  const { level, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  if (level === undefined) throw codedError("bad_format", 'Say which "level" is to play, from 1 to 8.');
  return { game: gameData(game), level, seed };
}

/**
 * @param {unknown} game
 * @param {unknown[]} moves
 * @param {import("./index.js").CompareOptions} options
 */
export function compareArguments(game, moves, options) {
  check(options, COMPARE_RULES);
  const isPlain = (/** @type {unknown} */ move) => typeof move === "string" || typeof move === "number";
  return { game: gameData(game), moves: moves.map((move) => (isPlain(move) ? move : null)), depth: options.depth };
}

/**
 * @param {unknown} game
 * @param {import("./index.js").ReviewOptions} options
 */
export function reviewArguments(game, options) {
  check(options, REVIEW_RULES);
  const { player, earlier } = options;
  // A review makes many calls, so it needs a copy that the caller cannot change between them.
  return JSON.parse(JSON.stringify({ game: gameData(game), player, earlier: { dark: [], light: [], ...earlier } }));
}
