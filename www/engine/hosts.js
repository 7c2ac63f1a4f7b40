// The places where the engine can run, behind one small interface.

/**
 * @typedef {import("./service.js").Reply} Reply
 * @typedef {object} Host
 * @property {(message: import("./service.js").Start | import("./service.js").Call) => void} send
 * @property {() => void} stop ends it at once, even in the middle of a search
 * @property {number} longestCallMs
 * @typedef {(receive: (reply: Reply) => void) => Promise<Host>} Opener
 */

const WASM_URL = new URL("../../generated/engine/engine_bg.wasm", import.meta.url);
const WORKER_URL = new URL("../../generated/engine/worker.js", import.meta.url);

/** On the page's own thread, a longer search would make taps feel slow. */
const LONGEST_CALL_IN_PAGE_MS = 40;
/** The page gets a frame to itself before each one. */
const REST_IN_PAGE_MS = 16;

const STALLED_MS = 15_000;

const IS_NODE = Boolean(globalThis.process?.versions?.node) && WASM_URL.protocol === "file:";

/**
 * The name is put together here so that bundlers leave Node's modules alone.
 * @param {string} name
 */
const importFromNode = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`.toString());

/**
 * Fails once nothing has arrived for a while: on poor Wi-Fi a request can hang for minutes.
 * @param {URL} url
 * @param {import("./index.js").LoadOptions} [options]
 * @returns {Promise<ArrayBuffer>}
 */
async function download(url, { signal, on_progress } = {}) {
  if (IS_NODE) return new Uint8Array(await (await importFromNode("fs/promises")).readFile(url)).buffer;
  const request = new AbortController();
  const abort = () => request.abort();
  signal?.addEventListener("abort", abort);
  let stall = setTimeout(abort, STALLED_MS);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(stall);
      stall = setTimeout(abort, STALLED_MS);
      parts.push(part.value);
      bytes += part.value.length;
      on_progress?.({ bytes });
    }
    return await new Blob(parts).arrayBuffer();
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener("abort", abort);
  }
}

/** @param {import("./index.js").LoadOptions} options */
export const downloadWasm = (options) => download(WASM_URL, options);

/**
 * @param {URL | string} url
 * @param {(reply: Reply) => void} receive
 * @returns {Host}
 */
function webWorker(url, receive) {
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => receive(data);
  worker.onmessageerror = () => receive({ crash: "a message was lost" });
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ crash: event.message ?? "the worker did not start" });
  };
  return { send: (message) => worker.postMessage(message), stop: () => worker.terminate(), longestCallMs: Infinity };
}

/** @type {string | undefined} */
let blobUrl;

/**
 * A script from another origin can be a worker only by way of a blob.
 * @type {Opener}
 */
async function openBlobWorker(receive) {
  blobUrl ??= URL.createObjectURL(new Blob([await download(WORKER_URL)], { type: "text/javascript" }));
  return webWorker(blobUrl, receive);
}

/** Gives a Node worker the two globals that a web worker has. */
const NODE_PRELUDE = `
  const { parentPort } = require("node:worker_threads");
  globalThis.postMessage = (reply) => parentPort.postMessage(reply);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
`;

/** @type {Opener} */
async function openNodeWorker(receive) {
  /** @type {typeof import("node:worker_threads")} */
  const threads = await importFromNode("worker_threads");
  const script = new TextDecoder().decode(await download(WORKER_URL));
  const worker = new threads.Worker(NODE_PRELUDE + script, { eval: true, execArgv: [] });
  worker.on("message", (reply) => {
    // An idle engine does not keep the process alive.
    if (!("progress" in reply)) worker.unref();
    receive(reply);
  });
  worker.on("error", (error) => receive({ crash: String(error) }));
  worker.on("exit", () => receive({ crash: "the worker ended" }));
  return {
    send(message) {
      worker.ref();
      worker.postMessage(message);
    },
    stop: () => void worker.terminate(),
    longestCallMs: Infinity,
  };
}

/** @type {Opener} */
export async function openInPage(receive) {
  const { serve } = await import("./service.js");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return {
    send(message) {
      timer = setTimeout(() => serve(message, receive), REST_IN_PAGE_MS);
    },
    stop: () => clearTimeout(timer),
    longestCallMs: LONGEST_CALL_IN_PAGE_MS,
  };
}

/**
 * In the order to try them. A worker from its own URL comes first: a strict content security
 * policy allows no blob.
 * @type {Opener[]}
 */
export const OPENERS = IS_NODE
  ? [openNodeWorker, openInPage]
  : [async (receive) => webWorker(WORKER_URL, receive), openBlobWorker, openInPage];
