// Carries a live game's codes between the table and its room. The table alone decides what each one means.
import { Seal } from "../../../../generated/hall/hall.js";
import { prepareHall } from "../../../platform/hall.js";
import { presence } from "../../../platform/presence.js";
import { publish, subscribe } from "../../../platform/relay.js";
import { narrator, other } from "../../../words/narrator.js";
import { tellOf } from "../receive.js";
import { invitationOn } from "../waiting.js";
import { RollCall } from "./roll-call.js";

/** @import { Context, RoomView } from "../../../types.js" */
/** @typedef {import("./roll-call.js").Greeting & { far: boolean, letters: string[] }} Message */

/** Long enough to hear what the relay has kept, so that one greeting answers it all. */
const GREET_AFTER_MS = 150;
/** How long a goodbye is tried for. */
const PARTING_MS = 15_000;
const NONCE_BYTES = 24;

/**
 * @param {string | undefined} text
 * @returns {Message | undefined}
 */
function readMessage(text) {
  try {
    const message = JSON.parse(text ?? "");
    return message.letters.every((/** @type {unknown} */ letter) => typeof letter === "string") ? message : undefined;
  } catch {
    return undefined;
  }
}

class Connection {
  #context;
  #view;
  #game;
  #seal;
  #life = new AbortController();
  #publishing = new AbortController();
  #greetingTimer = 0;
  #roll = new RollCall({ speak: () => this.#speakSoon(), found: (isHere) => this.#show(isHere ? "here" : "away") });
  /** The code of an earlier game, for a device that missed its end. @type {string | undefined} */
  #answer;
  /** Whether something was done here that the relay has yet to take. */
  #hasNews = false;
  #heard = new Set();

  /**
   * @param {Context} context
   * @param {RoomView} view
   */
  constructor(context, view) {
    this.#context = context;
    this.#view = view;
    this.#game = context.snapshot.live.id;
    this.#seal = new Seal(view.room.key);
    subscribe(view.room.relay, this.#seal.topic(), {
      signal: this.#life.signal,
      heard: (text) => this.#hear(text),
      changed: (state) => {
        if (state === "open") this.#roll.call();
        else if (state === "resting" && this.#roll.leave()) this.#speak();
        else if (state === "down") {
          this.#roll.pause();
          this.#show("down");
        }
      },
    });
  }

  /** @param {RoomView | null} view */
  isFor(view) {
    const own = this.#view;
    return view?.room.key === own.room.key && view.room.relay === own.room.relay && view.is_far === own.is_far;
  }

  /** @param {RoomView} view */
  update(view) {
    const { snapshot, notes } = this.#context;
    const isNews = view.letter !== this.#view.letter && view.is_own;
    // A note about the last game or move is out of date.
    if (snapshot.live.id !== this.#game || (isNews && snapshot.events.length > 0)) notes.hide("link");
    [this.#view, this.#game] = [view, snapshot.live.id];
    // In a hidden tab it was done in another, which has a connection of its own.
    if (!isNews || document.hidden) return;
    this.#hasNews = true;
    this.#speak();
  }

  close() {
    const { host, notes, draw } = this.#context;
    this.#life.abort();
    clearTimeout(this.#greetingTimer);
    if (this.#roll.leave()) this.#speak();
    const parting = this.#publishing;
    setTimeout(() => parting.abort(), PARTING_MS);
    this.#seal.free();
    presence.delete(host);
    notes.hide("relay");
    draw();
  }

  #speakSoon() {
    if (!this.#life.signal.aborted) this.#greetingTimer ||= window.setTimeout(() => this.#speak(), GREET_AFTER_MS);
  }

  /** Each message holds the whole game, so it makes any earlier one needless. */
  async #speak() {
    clearTimeout(this.#greetingTimer);
    this.#greetingTimer = 0;
    this.#publishing.abort();
    this.#publishing = new AbortController();
    const { room, is_far: far, letter } = this.#view;
    const answer = this.#answer;
    /** @type {Message} */
    const message = { ...this.#roll.greeting, far, letters: answer ? [answer, letter] : [letter] };
    const sealed = this.#seal.close(JSON.stringify(message), crypto.getRandomValues(new Uint8Array(NONCE_BYTES)));
    const delayed = () => this.#report(letter, false);
    const options = { signal: this.#publishing.signal, delayed };
    if (!(await publish(room.relay, this.#seal.topic(), sealed, options).catch(delayed))) return;
    if (this.#answer === answer) this.#answer = undefined;
    this.#report(letter, true);
  }

  /**
   * While the relay has not taken a move, the board offers to send it by link.
   * @param {string} letter
   * @param {boolean} delivered
   */
  #report(letter, delivered) {
    const { t, notes, snapshot, send } = this.#context;
    if (this.#life.signal.aborted) return;
    if (delivered) notes.hide("relay");
    if (letter !== snapshot.live.relayed?.letter) return;
    if (delivered ? snapshot.live.needs_sending : this.#hasNews) send({ room: { delivered } });
    if (!delivered && this.#hasNews) notes.show("relay", () => t("share-relay-down"));
    this.#hasNews = false;
  }

  /** @param {string} text */
  async #hear(text) {
    const message = readMessage(this.#seal.open(text));
    if (!message || message.far === this.#view.is_far) return;
    this.#roll.hear(message);
    for (const letter of message.letters) {
      if (this.#heard.has(message.call + letter)) continue;
      this.#heard.add(message.call + letter);
      const reply = await this.#context.send({ room: { hear: letter } });
      if (!reply) return;
      tellOf(this.#context, reply);
      if (!reply.link) continue;
      this.#answer = reply.link;
      this.#speakSoon();
    }
  }

  /** @param {"here" | "away" | "down"} where */
  #show(where) {
    const context = this.#context;
    if (presence.get(context.host) === where) return;
    presence.set(context.host, where);
    const invitation = invitationOn.get(context.host);
    if (where === "here" && invitation && !invitation.signal.aborted) {
      invitation.close();
      context.say(
        context.t("share-joined", { name: narrator(context).name(other(context.snapshot.live.home ?? "dark")) }),
      );
    }
    context.draw();
  }
}

/**
 * Keeps a connection to the live game's room, for as long as it has one.
 * @param {Context} context
 * @returns {Promise<() => void>} to call after every snapshot
 */
export async function followRooms(context) {
  await Promise.all([prepareHall(), context.load()]);
  /** @type {Connection | undefined} */
  let connection;
  function update() {
    const view = context.signal.aborted ? null : context.snapshot.live.relayed;
    if (!connection?.isFor(view)) {
      connection?.close();
      connection = view ? new Connection(context, view) : undefined;
    }
    if (view) connection?.update(view);
  }
  context.signal.addEventListener("abort", update);
  return update;
}
