// `npm run bench -- page` runs only that part. docs/performance.md gives the methods.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { build } from "./build/index.js";
import { fail } from "./setup/shell.js";

/** @typedef {Partial<Record<"peer" | "ntest" | "by" | "only" | "games" | "runs" | "seed" | "percent" | "rules", string>>} BenchOptions */

/** @type {Record<string, () => Promise<{ default: (options: BenchOptions) => unknown }>>} */
const PARTS = {
  page: () => import("./bench/page.js"),
  storage: () => import("./bench/storage.js"),
  offline: () => import("./bench/offline.js"),
  relay: () => import("./bench/relay.js"),
  engine: () => import("./bench/engine.js"),
  judgment: () => import("./bench/judgment.js"),
  ladder: () => import("./bench/engine-ladder.js"),
  records: () => import("./bench/records.js"),
  repairs: () => import("./bench/record-repairs.js"),
  coach: () => import("./bench/coach.js"),
  advice: () => import("./bench/advice.js"),
  numbers: () => import("./bench/numbers.js"),
  reasons: () => import("./bench/reasons.js"),
  puzzles: () => import("./bench/puzzles.js"),
  club: () => import("./bench/club.js"),
};

const TEXT = /** @type {const} */ ({ type: "string" });
const options = {
  peer: TEXT,
  ntest: TEXT,
  by: TEXT,
  only: TEXT,
  games: TEXT,
  runs: TEXT,
  seed: TEXT,
  percent: TEXT,
  rules: TEXT,
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
const parts = chosen.map((name) => PARTS[name] ?? fail(`The parts are: ${Object.keys(PARTS).join(", ")}`));
await build();
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const load of parts) await (await load()).default(values);
