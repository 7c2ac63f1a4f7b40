/** @import { Offer, Text } from "../types.js" */

/** @typedef {{ id: string, text: Text, offer?: Offer, lang?: string }} Note */

/** @param {Text} text */
export const read = (text) => (typeof text === "string" ? text : text());

/** What stays in sight until it is closed or mended, such as "this is not being saved". The main screen has one list, and each sheet its own. */
export class Notes {
  /** @type {Note[]} */
  all = [];
  #changed;

  /** @param {(isNew: boolean) => unknown} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {string} id a later note with this id replaces this one
   * @param {Text} text
   * @param {Offer} [offer] one thing to do about it
   * @param {string} [lang] if it is not in the board's language
   */
  show = (id, text, offer, lang) => {
    this.all = [...this.#without(id), { id, text, offer, lang }];
    this.#changed(true);
  };

  /** @param {string} id */
  hide = (id) => {
    const before = this.all.length;
    this.all = this.#without(id);
    if (this.all.length < before) this.#changed(false);
  };

  /**
   * A note's offer, as a button that takes the note away.
   * @param {Note} note
   */
  offerOf = ({ id, offer }) =>
    offer && {
      label: read(offer.label),
      run: () => {
        this.hide(id);
        return offer.run();
      },
    };

  /** @param {string} id */
  #without(id) {
    return this.all.filter((note) => note.id !== id);
  }
}
