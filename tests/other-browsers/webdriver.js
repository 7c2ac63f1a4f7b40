// Just enough of the WebDriver protocol to drive the system's own WebKit and Firefox.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../browser/hosts.js";

/** Starts a driver and its browser, and ends both after the test. */
export async function startSession(t, commandFor, capabilities) {
  const port = await freePort();
  const [program, ...args] = commandFor(port);
  const driver = spawn(program, args, { stdio: "ignore", detached: true });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  t.after(async () => {
    if (session) await send("DELETE", session).catch(() => {});
    process.kill(-driver.pid);
  });

  for (let tries = 0; tries < 150 && !(await send("GET", "/status").catch(() => false)); tries += 1) await sleep(200);
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  session = `/session/${sessionId}`;
  return {
    visit: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    click: (element) => send("POST", `${session}/element/${Object.values(element)[0]}/click`, {}),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    run: (script, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
  };
}
