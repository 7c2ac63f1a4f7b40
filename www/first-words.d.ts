/** For `early.js`: where each language's first words are. Filled in by `scripts/build/site.js`. */
declare const FIRST_WORDS: Record<string, string>;
