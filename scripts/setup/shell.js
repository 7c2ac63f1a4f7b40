import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The project's top folder. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The built site. */
export const DIST = join(ROOT, "dist");

/** Tools are kept per user, so that a fresh clone does not build them again. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "neighborhood-reversi");

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(program, args, options) {
  // Progress goes to stderr, because `npm pack` prints its result on stdout.
  const result = spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  return result.status === 0;
}

/**
 * Runs a program, and ends this one if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function output(program, args, options) {
  const result = spawnSync(program, args, { cwd: ROOT, maxBuffer: 2 ** 30, ...options, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : null;
}

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find(existsSync);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program while others may be running, and rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options] output to a pipe is shown when the program ends
 */
export async function perform(program, args, options) {
  const child = spawn(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  /** @type {Buffer[]} */
  const held = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => held.push(chunk));
  const [status] = await once(child, "close");
  if (held.length > 0) process.stdout.write(Buffer.concat(held));
  if (status !== 0) throw new Error(`Failed: ${program} ${args.join(" ")}`);
}
