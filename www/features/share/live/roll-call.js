// Whether the other device is there, without polling. Each connection makes a call under a random name, and every
// message quotes the other's latest call. So only a device that is there now can quote this one's.

/** @typedef {{ call: string, answers: string, leaves: boolean }} Greeting */

const ANSWER_WITHIN_MS = 5000;
/** A device can vanish without a goodbye, so after this much silence it is called again. */
const LONGEST_SILENCE_MS = 180_000;

export class RollCall {
  #hooks;
  #own = "";
  #isLeaving = false;
  #known = new Set();
  #theirs = { call: "", hasLeft: false };
  #timer = 0;

  /** @param {{ speak(): unknown, found(isHere: boolean): unknown }} hooks `speak` is to send a `greeting` soon */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @returns {Greeting} */
  get greeting() {
    return { call: this.#own, answers: this.#theirs.call, leaves: this.#isLeaving };
  }

  call() {
    this.#own = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#isLeaving = false;
    this.#after(ANSWER_WITHIN_MS, () => this.#hooks.found(false));
    this.#hooks.speak();
  }

  /** Says whether there is a goodbye to send. */
  leave() {
    const wasThere = this.#own !== "" && !this.#isLeaving;
    this.#isLeaving = true;
    this.pause();
    return wasThere;
  }

  /** Until the next call. */
  pause() {
    clearTimeout(this.#timer);
  }

  /** @param {Greeting} greeting from the other device, which may be an old one */
  hear({ call, answers, leaves }) {
    if (!this.#known.has(call)) {
      this.#known.add(call);
      this.#theirs = { call, hasLeft: false };
      this.#hooks.speak();
    }
    if (call !== this.#theirs.call) return;
    this.#theirs.hasLeft ||= leaves;
    if (this.#theirs.hasLeft) {
      this.pause();
      this.#hooks.found(false);
    } else if (answers === this.#own) {
      this.#after(LONGEST_SILENCE_MS, () => this.call());
      this.#hooks.found(true);
    }
  }

  /** @type {(delay: number, run: () => unknown) => void} */
  #after(delay, run) {
    this.pause();
    this.#timer = window.setTimeout(run, delay);
  }
}
