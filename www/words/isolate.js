// A name in Hebrew or Arabic would otherwise pull the words and numbers around it into its own order.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u2066-\u2069]*\u2069/g;

/**
 * Users' text, made safe to stand in a sentence. Text that runs left to right needs nothing.
 * @param {string} text
 */
export const isolate = (text) =>
  RIGHT_TO_LEFT.test(text.replace(ISOLATED, "")) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text;
