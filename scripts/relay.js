// The few calls of ntfy's that the game makes, answered from memory, so that `npm start` carries moves too.
import { randomBytes } from "node:crypto";

/** @import { IncomingMessage, RequestListener, ServerResponse } from "node:http" */
/** @typedef {{ id: string, time: number, event: string, topic: string, expires?: number, message?: string }} Note */
/** @typedef {{ topic: string, address: string, send(note: Note): void }} Listener */

/** Sizes and ages are ntfy's. The rate is higher, as all the tabs of one computer share an address. */
const LIMITS = {
  messageBytes: 4095,
  messagesInRoom: 100,
  rooms: 200,
  ageMs: 12 * 3_600_000,
  /** An address may make this many requests at once, and then one every `requestEveryMs`. */
  requestBurst: 300,
  requestEveryMs: 200,
  listenersOfAddress: 30,
  listeners: 400,
  keepaliveMs: 45_000,
};

/** A listener that has this much waiting is not reading. It is more than a full room, however that is escaped. */
const MOST_UNSENT_BYTES = 4_000_000;
const CALL = /^\/(?<topic>[\w-]{1,64})(?:\/(?<form>sse|json))?$/;
const SINCE = /^(all|latest|none|[A-Za-z0-9]{12})$/;

const FORMS = {
  json: { type: "application/x-ndjson", write: (/** @type {Note} */ note) => `${JSON.stringify(note)}\n` },
  sse: {
    type: "text/event-stream",
    write: (/** @type {Note} */ note) =>
      `${note.event === "message" ? "" : `event: ${note.event}\n`}data: ${JSON.stringify(note)}\n\n`,
  },
};

/** @type {(event: string, topic: string) => Note} */
const noteOf = (event, topic) => ({
  id: randomBytes(6).toString("hex"),
  time: Math.floor(Date.now() / 1000),
  event,
  topic,
});

/** @type {(response: ServerResponse, status: number, value: object) => unknown} */
const answer = (response, status, value) =>
  response.writeHead(status, { "content-type": "application/json" }).end(`${JSON.stringify(value)}\n`);

/** @type {(response: ServerResponse, http: number, error: string) => unknown} */
const refuse = (response, http, error) => answer(response.setHeader("connection", "close"), http, { http, error });

/**
 * The request's body, unless it is too long or is not UTF-8.
 * @param {IncomingMessage} request
 * @param {number} most bytes
 */
async function readText(request, most) {
  let body = Buffer.alloc(0);
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      body = Buffer.concat([body, chunk]);
      if (body.length > most) return undefined;
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(body);
  } catch {
    return undefined;
  }
}

/** The messages of each room, within the limits. What goes past them is forgotten, as all is at a restart. */
class Rooms {
  /** The room that was written to longest ago comes first. @type {Map<string, Note[]>} */
  #rooms = new Map();
  #limits;

  /** @param {typeof LIMITS} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @type {(topic: string, since: string) => Note[]} an id that is not known stands for "all" */
  read(topic, since) {
    const notes = (this.#rooms.get(topic) ?? []).filter(({ expires = 0 }) => 1000 * expires > Date.now());
    if (since === "none") return [];
    return notes.slice(since === "latest" ? -1 : notes.findIndex(({ id }) => id === since) + 1);
  }

  /** @type {(topic: string, message: string) => Note} */
  add(topic, message) {
    const { ageMs, messagesInRoom, rooms } = this.#limits;
    const note = { ...noteOf("message", topic), expires: Math.floor((Date.now() + ageMs) / 1000), message };
    const notes = [...this.read(topic, "all"), note].slice(-messagesInRoom);
    this.#rooms.delete(topic);
    this.#rooms.set(topic, notes);
    for (const oldest of this.#rooms.keys()) {
      if (this.#rooms.size <= rooms && this.read(oldest, "latest").length > 0) break;
      this.#rooms.delete(oldest);
    }
    return note;
  }
}

/**
 * Gives a function that says whether an address may make one more request now.
 * @param {typeof LIMITS} limits
 */
function allowances({ requestBurst, requestEveryMs }) {
  /** When each address will have its whole allowance again. @type {Map<string, number>} */
  const wholeAt = new Map();
  return (/** @type {string} */ address) => {
    const now = Date.now();
    for (const [each, time] of wholeAt) if (time <= now) wholeAt.delete(each);
    const after = (wholeAt.get(address) ?? now) + requestEveryMs;
    if (after - now > requestBurst * requestEveryMs) return false;
    wholeAt.set(address, after);
    return true;
  };
}

/**
 * Answers `POST /TOPIC`, `GET /TOPIC/sse` and `GET /TOPIC/json`, with `since` and `poll`.
 * @param {Partial<typeof LIMITS>} [changes]
 * @returns {RequestListener}
 */
export function memoryRelay(changes) {
  const limits = { ...LIMITS, ...changes };
  const rooms = new Rooms(limits);
  const mayAsk = allowances(limits);
  /** @type {Set<Listener>} */
  const listeners = new Set();

  /** @type {(request: IncomingMessage, response: ServerResponse, topic: string) => Promise<unknown>} */
  async function publish(request, response, topic) {
    const message = (await readText(request, limits.messageBytes))?.trim();
    if (!message) return refuse(response, 400, `A message is 1 to ${limits.messageBytes} bytes of UTF-8.`);
    const note = rooms.add(topic, message);
    for (const listener of listeners) if (listener.topic === topic) listener.send(note);
    return answer(response, 200, note);
  }

  /** @type {(response: ServerResponse, call: { topic: string, address: string, form: string }, query: URLSearchParams) => unknown} */
  function subscribe(response, { topic, address, form }, query) {
    const polls = query.get("poll") === "1";
    const since = query.get("since") ?? (polls ? "all" : "none");
    if (!SINCE.test(since)) return refuse(response, 400, 'since is "all", "latest" or the id of a message.');
    const own = [...listeners].filter((listener) => listener.address === address);
    if (!polls && (own.length >= limits.listenersOfAddress || listeners.size >= limits.listeners)) {
      return refuse(response, 429, "There are too many subscriptions.");
    }
    const { type, write } = form === "sse" ? FORMS.sse : FORMS.json;
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" });
    if (polls) return response.end(rooms.read(topic, since).map(write).join(""));

    /** @param {Note} note */
    const send = (note) =>
      response.writableLength > MOST_UNSENT_BYTES ? response.destroy() : response.write(write(note));
    const listener = { topic, address, send };
    for (const note of [noteOf("open", topic), ...rooms.read(topic, since)]) send(note);
    listeners.add(listener);
    const keepalive = setInterval(() => send(noteOf("keepalive", topic)), limits.keepaliveMs);
    return response.on("close", () => {
      clearInterval(keepalive);
      listeners.delete(listener);
    });
  }

  return (request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    const address = request.socket.remoteAddress ?? "";
    const [path = "", query] = (request.url ?? "").split("?");
    const { topic, form } = CALL.exec(path)?.groups ?? {};
    if (!mayAsk(address)) refuse(response, 429, "There are too many requests.");
    else if (topic && !form && request.method === "POST") publish(request, response, topic);
    else if (topic && form && request.method === "GET")
      subscribe(response, { topic, address, form }, new URLSearchParams(query));
    else refuse(response, 404, "There is no such call.");
  };
}
