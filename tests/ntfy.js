import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { listen } from "../scripts/serve.js";
import { findProgram } from "../scripts/setup/shell.js";
import { installFromConda } from "../scripts/setup/toolchain.js";

/** A real ntfy with its usual limits, on loopback, until the test is over. A restart forgets every message. */
export async function startNtfy(test) {
  if (!findProgram("ntfy")) assert.ok(installFromConda("ntfy", ["ntfy"]), "Install ntfy.");
  const { port, close } = await listen(() => {});
  close();
  let server;
  async function start() {
    server = spawn("ntfy", ["serve", "--listen-http", `127.0.0.1:${port}`, "--web-root", "disable"]);
    const isUp = () => fetch(`http://127.0.0.1:${port}/v1/health`).then(Boolean, () => false);
    while (!(await isUp())) {
      assert.equal(server.exitCode, null, "ntfy ended");
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  const stop = () => server.kill("SIGKILL") && once(server, "exit");
  test.after(stop);
  await start();
  return { url: `http://127.0.0.1:${port}`, start, stop };
}
