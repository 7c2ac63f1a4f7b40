// Egaroucid for Web as a black box, from a folder that holds its ai.js and ai.wasm.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const PEER_FILES = ["ai.js", "ai.wasm"];
/** The level at which it always solves to the end. */
export const EXACT_LEVEL = 60;

/** @typedef {Awaited<ReturnType<typeof loadPeer>>} Peer */

/** @param {string} folder */
export async function loadPeer(folder) {
  const [script, wasm] = PEER_FILES.map((name) => {
    if (!existsSync(join(folder, name))) throw new Error(`${folder} has no ${name} of Egaroucid for Web.`);
    return readFileSync(join(folder, name));
  });
  /** @type {any} an Emscripten module */
  const peer = { wasmBinary: wasm, print() {}, printErr() {} };
  await new Promise((resolve) => {
    peer.onRuntimeInitialized = resolve;
    new Function("Module", "require", "__dirname", String(script))(peer, createRequire(import.meta.url), folder);
  });
  const cells = peer._malloc(64 * 4);
  peer._init_ai(cells);
  return {
    /** @returns {number} */
    memoryBytes: () => peer.HEAP32.buffer.byteLength,
    /**
     * @param {import("neighborhood-reversi").Game} game
     * @param {number} level
     */
    search(game, level) {
      peer.HEAP32.set(
        [...game.board()].map((cell) => "XO".indexOf(cell)),
        cells / 4,
      );
      const answer = peer._ai_js(cells, level, game.turn() === "dark" ? 0 : 1);
      return { square: Math.floor(answer / 1000), score: (answer % 1000) - 100 };
    },
  };
}
