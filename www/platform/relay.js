// Carries text through a server that speaks ntfy's publish and subscribe calls. It decides nothing: anyone can write
// to a room, and a message can be late, lost or repeated, so whoever listens must check what it hears.

/**
 * @typedef {"connecting" | "open" | "down" | "resting"} RelayState "down" is tried again by itself, and "resting"
 *   is a page that is hidden
 */

/** ntfy takes anything longer for an attachment. */
const LONGEST_MESSAGE = 4095;
const FIRST_WAIT_MS = 1000;
/** Past its allowance, an address gets one request every 5 seconds. */
const FIRST_WAIT_IF_REFUSED_MS = 5000;
const LONGEST_WAIT_MS = 60_000;
/** Poor Wi-Fi often leaves a request hanging rather than failed. */
const ANSWER_WITHIN_MS = 15_000;
/** A keepalive comes every 45 seconds, so after this the connection has died without a word. */
const LONGEST_SILENCE_MS = 100_000;

/** The relay will never take this message, or anything in this room. */
export class RelayRefusal extends Error {}

/** @type {(relay: string, path: string) => string} */
const addressOf = (relay, path) => `${relay.replace(/\/+$/, "")}/${path}`;

/**
 * Waits twice as long after each failure. A network or a page that comes back ends the wait, unless the relay
 * has asked for it.
 * @param {number} failures before this one
 * @param {boolean} wasRefused
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function backOff(failures, wasRefused, signal) {
  const least = Math.min((wasRefused ? FIRST_WAIT_IF_REFUSED_MS : FIRST_WAIT_MS) * 2 ** failures, LONGEST_WAIT_MS);
  return firstOf(signal, (end, waiting) => {
    // By lot, so that a hall's devices do not all come back at once.
    const timer = setTimeout(end, least * (1 + Math.random() / 2));
    waiting.addEventListener("abort", () => clearTimeout(timer));
    if (wasRefused) return;
    addEventListener("online", () => end(), { signal: waiting });
    document.addEventListener("visibilitychange", () => end(), { signal: waiting });
  });
}

/**
 * Resolves when `signal` aborts or `begin` calls `end`, and then aborts the signal that `begin` was given.
 * @param {AbortSignal} signal
 * @param {(end: () => void, waiting: AbortSignal) => void} begin
 * @returns {Promise<void>}
 */
function firstOf(signal, begin) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const life = new AbortController();
    const end = () => resolve(life.abort());
    signal.addEventListener("abort", end, { signal: life.signal });
    begin(end, life.signal);
  });
}

/**
 * The status of the relay's answer, or 0 if none came.
 * @type {(address: string, body: string, signal: AbortSignal) => Promise<number>}
 */
async function post(address, body, signal) {
  let status = 0;
  await firstOf(signal, async (end, waiting) => {
    const timer = setTimeout(end, ANSWER_WITHIN_MS);
    try {
      const options = /** @type {const} */ ({ method: "POST", credentials: "omit", referrerPolicy: "no-referrer" });
      // With `keepalive`, the last word of a page that is closing still goes out.
      const response = await fetch(address, { ...options, body, signal: waiting, keepalive: true });
      // A hall's sign-in page, or an ordinary web server, says 200 too.
      if (!response.ok || (await response.json()).event === "message") status = response.status;
    } catch {}
    clearTimeout(timer);
    end();
  });
  return status;
}

/**
 * Hands a message to the relay, and tries again until it has it. Abort when a newer message makes this one needless.
 * @param {string} relay its address
 * @param {string} room 1 to 64 letters, digits, "-" and "_"
 * @param {string} text with no space at either end, which ntfy would drop
 * @param {{ signal: AbortSignal, delayed?(): unknown }} options `delayed` is called after each try that failed
 * @returns {Promise<boolean>} false if it was aborted first. It rejects only with a {@link RelayRefusal}
 */
export async function publish(relay, room, text, { signal, delayed }) {
  if (new Blob([text]).size > LONGEST_MESSAGE) throw new RelayRefusal(`A message is at most ${LONGEST_MESSAGE} bytes`);
  for (let failures = 0; ; failures += 1) {
    const status = await post(addressOf(relay, room), text, signal);
    if (status === 200) return true;
    if (signal.aborted) return false;
    const mayPass = status < 400 || status >= 500 || status === 408 || status === 429;
    if (!mayPass) throw new RelayRefusal(`The relay answered ${status}`);
    delayed?.();
    await backOff(failures, status === 429, signal);
  }
}

/**
 * @param {string} data
 * @returns {{ id: string, message: string } | undefined}
 */
function readMessage(data) {
  try {
    const { id, message } = JSON.parse(data);
    const isSound = /^[A-Za-z0-9]{12}$/.test(id) && typeof message === "string" && message.length <= LONGEST_MESSAGE;
    return isSound ? { id, message } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Hears all that the relay holds for a room, and then each new message, one's own included, until `signal` aborts.
 * After a break it catches up. A relay may have forgotten everything meanwhile, so "open" is the time to speak again.
 * @param {string} relay its address
 * @param {string} room
 * @param {{ signal: AbortSignal, heard(text: string): unknown, changed?(state: RelayState): unknown }} options
 */
export async function subscribe(relay, room, { signal, heard, changed }) {
  let since = "all";
  let failures = 0;
  let wasRefused = false;

  /** @type {(end: () => void, connected: AbortSignal) => void} */
  function listen(end, connected) {
    const source = new EventSource(addressOf(relay, `${room}/sse?since=${since}`));
    let silence = setTimeout(end, ANSWER_WITHIN_MS);
    const isAlive = () => {
      clearTimeout(silence);
      silence = setTimeout(end, LONGEST_SILENCE_MS);
    };
    connected.addEventListener("abort", () => {
      clearTimeout(silence);
      source.close();
    });
    // The browser and the relay each send an "open".
    source.addEventListener("open", () => changed?.("open"), { once: true });
    for (const type of ["open", "keepalive", "message"]) source.addEventListener(type, isAlive);
    // Only a connection that has lasted counts as a success, or one that keeps dropping would be tried every second.
    source.addEventListener("keepalive", () => {
      failures = 0;
    });
    source.addEventListener("message", ({ data }) => {
      const read = readMessage(data);
      if (!read) return;
      since = read.id;
      heard(read.message);
    });
    source.addEventListener("error", () => {
      // The browser hides the status, but gives up by itself only if there was an answer, such as a 429.
      wasRefused = source.readyState === EventSource.CLOSED;
      end();
    });
    document.addEventListener("visibilitychange", () => document.hidden && end(), { signal: connected });
  }

  /** @type {(end: () => void, waiting: AbortSignal) => void} */
  const comeBack = (end, waiting) => document.addEventListener("visibilitychange", () => end(), { signal: waiting });

  while (!signal.aborted) {
    if (document.hidden) {
      changed?.("resting");
      await firstOf(signal, comeBack);
      continue;
    }
    if (failures === 0) changed?.("connecting");
    wasRefused = false;
    await firstOf(signal, listen);
    if (signal.aborted || document.hidden) continue;
    changed?.("down");
    await backOff(failures++, wasRefused, signal);
  }
}

/**
 * Whether a message gets through this relay and back, at the first try.
 * @param {string} relay its address
 */
export async function tryRelay(relay) {
  const room = `reversi-trial-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  let works = false;
  await firstOf(new AbortController().signal, (end, signal) => {
    setTimeout(end, ANSWER_WITHIN_MS);
    /** @param {string} text */
    const heard = (text) => {
      works = text === room;
      end();
    };
    subscribe(relay, room, { signal, heard, changed: (state) => state === "down" && end() });
    publish(relay, room, room, { signal, delayed: end }).catch(end);
  });
  return works;
}
