import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";

/** A folder outside the checkout, which goes when the test has ended whatever it started. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "reversi-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** What a program prints. The test fails if the program does. */
export function printed(cwd, program, args, env) {
  const result = spawnSync(program, args, { cwd, encoding: "utf8", env: { ...process.env, ...env } });
  assert.equal(result.status, 0, `${program} ${args.join(" ")}\n${result.error ?? result.stdout + result.stderr}`);
  return result.stdout.trim();
}

/** Starts a server for the length of a test, and gives the first thing it prints that matches. */
export function serving(t, cwd, program, args, pattern) {
  const child = spawn(program, args, { cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  t.after(() => child.exitCode === null && process.kill(-child.pid));
  return new Promise((resolve, reject) => {
    let heard = "";
    const hear = (chunk) => {
      heard += stripVTControlCharacters(String(chunk));
      const [found] = pattern.exec(heard) ?? [];
      if (found) resolve(found);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", hear);
    child.once("error", reject).once("exit", () => reject(new Error(`${program} ended:\n${heard}`)));
  });
}
