/** Right-to-left scripts, and the marks that change a text's direction. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a person's own text from reordering the sentence around it. It is `<bdi>` for plain strings.
 * @param {string} text
 */
export const isolate = (text) => (TURNS_TEXT.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text);
