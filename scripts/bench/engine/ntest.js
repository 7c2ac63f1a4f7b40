// NTest as a black box, over the NBoard protocol, from the folder that it was built in.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fail } from "../../setup/shell.js";

const TICKS_A_SECOND = 100;

/**
 * The position alone, as GGF: after a record that ends with a pass, NTest would answer for the wrong side.
 * @param {import("neighborhood-reversi").Game} game
 */
const setUp = (game) =>
  `(;GM[Othello]TY[8]BO[8 ${game.board().replaceAll("X", "*")} ${game.turn() === "dark" ? "*" : "O"}];)`;

/**
 * @param {string} folder
 * @param {number} depth
 * @returns {Promise<import("./match.js").Rival & { close(): void }>}
 */
export async function startNtest(folder, depth) {
  if (!existsSync(join(folder, "ntest"))) fail(`${folder} has no program called ntest.`);
  const program = spawn("./ntest", ["x"], { cwd: folder, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
  /**
   * @param {string} commands
   * @param {RegExp} answer with one group
   */
  async function ask(commands, answer) {
    program.stdin.write(`${commands}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const found = answer.exec(line.value)?.[1];
      if (found) return found;
    }
    return fail("NTest has stopped.");
  }
  // Only Linux tells another program's processor time this simply.
  function seconds() {
    const [user, system] = readFileSync(`/proc/${program.pid}/stat`, "utf8").split(" ").slice(13);
    return (Number(user) + Number(system)) / TICKS_A_SECOND;
  }
  await ask(`nboard 2\nset depth ${depth}\nping 1`, /^pong (1)/);
  const toStart = seconds();
  return {
    move: (game) => ask(`set game ${setUp(game)}\ngo`, /^=== (\w\w)/),
    seconds: () => seconds() - toStart,
    close: () => program.kill(),
  };
}
