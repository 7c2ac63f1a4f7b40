/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * Finds people by any part of their name, whatever its case and accents.
 * @template {{ name: string }} Named
 * @param {Named[]} people
 * @param {string} text
 */
export const named = (people, text) => people.filter(({ name }) => plain(name).includes(plain(text)));
