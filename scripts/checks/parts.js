// What the commands that check the project share: choosing parts, and running them on both cores.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { packageTool } from "../setup/packages.js";
import { fail, perform, ROOT } from "../setup/shell.js";

/** @typedef {Record<string, () => Promise<unknown>>} Lane parts that take turns */

/**
 * Runs the lanes side by side, and prints how each part went. A failed part does not stop the others.
 * @param {Lane[]} lanes
 * @param {string[]} only names of parts; all of them if empty
 */
export async function runParts(lanes, only) {
  const names = lanes.flatMap(Object.keys);
  if (!only.every((name) => names.includes(name))) fail(`The parts are: ${names.join(", ")}`);
  /** @type {string[]} */
  const report = [];
  /** @param {Lane} lane */
  async function run(lane) {
    for (const [name, part] of Object.entries(lane)) {
      if (only.length > 0 && !only.includes(name)) continue;
      const start = performance.now();
      const failure = await part().then(
        () => "",
        (error) => error.message,
      );
      if (failure) process.exitCode = 1;
      report.push(`${failure ? "✖" : "✔"} ${name}, ${Math.round((performance.now() - start) / 1000)} s. ${failure}`);
    }
  }
  await Promise.all(lanes.map(run));
  console.log(`\n${report.join("\n")}`);
}

/**
 * Runs cargo, and holds its output until the end so that another lane's does not cut into it.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export const cargo = (args, env) => perform("cargo", args, { stdio: "pipe", env: { ...process.env, ...env } });

/**
 * The test files in some folders of tests/.
 * @param {string[]} folders
 */
export const testFiles = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, "tests", folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", folder, name)),
  );

/** @param {string[]} args for Node */
const runTests = (args) =>
  perform(process.execPath, args, { stdio: ["ignore", "inherit", "inherit"] }).catch(() => {
    throw new Error("The failing tests are listed above.");
  });

/** @param {string[]} args for `playwright test`: files, and options such as `--grep` */
export const browserTests = (...args) => runTests(packageTool("@playwright/test/cli.js", "test", ...args));

/**
 * @param {string[]} files
 * @param {{ atOnce?: number, flags?: string[] }} [options] tests wait for much of their time, so more run than there are cores
 */
export function nodeTests(files, { atOnce = availableParallelism() + 1, flags = [] } = {}) {
  return runTests(["--test", "--test-reporter=spec", `--test-concurrency=${atOnce}`, ...flags, ...files]);
}
